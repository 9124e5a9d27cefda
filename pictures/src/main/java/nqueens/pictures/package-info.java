/**
 * Pictures of boards, search trees, descents and experiments, which need no display. Start at {@link
 * nqueens.pictures.Pictures}.
 */
@NullMarked
package nqueens.pictures;

import org.jspecify.annotations.NullMarked;
