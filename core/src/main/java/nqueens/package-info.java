/**
 * Boards, puzzles and their attacks. {@link nqueens.Queens} does the common jobs in one line each. A {@link nqueens.Board}
 * has a queen in every row, and a {@link nqueens.Puzzle} is a size with any constraints; both are immutable.
 */
@NullMarked
package nqueens;

import org.jspecify.annotations.NullMarked;
