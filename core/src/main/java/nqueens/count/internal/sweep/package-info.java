/** Counts one colour: placements, labels, sheets, strips and tallies. No API. */
@NullMarked
package nqueens.count.internal.sweep;

import org.jspecify.annotations.NullMarked;
