/**
 * Counts the solutions without building any. {@link nqueens.count.ColourSplit} counts, estimates and merges. A count is
 * a sum of numbered tasks, so it can be saved, split into parts, or sent to a {@link nqueens.count.Cluster}. {@code
 * docs/counting.md} gives the method.
 */
@NullMarked
package nqueens.count;

import org.jspecify.annotations.NullMarked;
