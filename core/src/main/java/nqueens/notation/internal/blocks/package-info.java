/** Stage 2 of the reader: lines of data become blocks, by their shape alone. No API. */
@NullMarked
package nqueens.notation.internal.blocks;

import org.jspecify.annotations.NullMarked;
