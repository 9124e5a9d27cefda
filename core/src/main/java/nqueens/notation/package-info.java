/** Boards and puzzles as text: {@link nqueens.notation.BoardReader} reads them and {@link nqueens.notation.BoardWriter} writes them. */
@NullMarked
package nqueens.notation;

import org.jspecify.annotations.NullMarked;
