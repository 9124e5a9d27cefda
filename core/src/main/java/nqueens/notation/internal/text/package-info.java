/** Characters, numbers and places in a text. It knows no notation. No API. */
@NullMarked
package nqueens.notation.internal.text;

import org.jspecify.annotations.NullMarked;
