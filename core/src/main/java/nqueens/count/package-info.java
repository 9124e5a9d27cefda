/** Counting by colour split. Start at {@link nqueens.count.ColourSplit}; {@code docs/counting.md} gives the method. */
@NullMarked
package nqueens.count;

import org.jspecify.annotations.NullMarked;
