/**
 * Boards and puzzles as text. {@link nqueens.notation.BoardReader} recognises any notation by itself, and
 * {@link nqueens.notation.BoardWriter} writes the one asked for. {@link nqueens.notation.Dimacs} and
 * {@link nqueens.notation.MiniZinc} write a puzzle for another solver.
 */
@NullMarked
package nqueens.notation;

import org.jspecify.annotations.NullMarked;
