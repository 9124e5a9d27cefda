/** Boards, large and small, with their queens and shading. No API. */
@NullMarked
package nqueens.pictures.internal.board;

import org.jspecify.annotations.NullMarked;
