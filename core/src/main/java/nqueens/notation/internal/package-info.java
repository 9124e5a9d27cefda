/** Finds the boards in a text, and chooses among the notations that fit each. No API. */
@NullMarked
package nqueens.notation.internal;

import org.jspecify.annotations.NullMarked;
