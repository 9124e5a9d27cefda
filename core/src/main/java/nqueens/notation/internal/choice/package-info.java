/** Stage 4 of the reader: one reading is chosen for each block, and gets its notes. No API. */
@NullMarked
package nqueens.notation.internal.choice;

import org.jspecify.annotations.NullMarked;
