/** Boards, puzzles and their attacks. {@link nqueens.Queens} does the common jobs in one line each. */
@NullMarked
package nqueens;

import org.jspecify.annotations.NullMarked;
