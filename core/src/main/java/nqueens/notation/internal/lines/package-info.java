/** Stage 1 of the reader: each line loses its comments, and is classed once. No API. */
@NullMarked
package nqueens.notation.internal.lines;

import org.jspecify.annotations.NullMarked;
