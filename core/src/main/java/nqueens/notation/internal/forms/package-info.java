/** Stage 3 of the reader: a form is a pure function from a block to its readings, or to a fault. No API. */
@NullMarked
package nqueens.notation.internal.forms;

import org.jspecify.annotations.NullMarked;
