/** One file for each notation, and the meanings that several share. No API. */
@NullMarked
package nqueens.notation.internal.forms;

import org.jspecify.annotations.NullMarked;
