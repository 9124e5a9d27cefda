/** Finds the rows and cells of a drawn grid. It does not decide what their marks mean. No API. */
@NullMarked
package nqueens.notation.internal.grid;

import org.jspecify.annotations.NullMarked;
