/** The scheme {@code colour-split-1}. No API. */
@NullMarked
package nqueens.count.internal.scheme.coloursplit;

import org.jspecify.annotations.NullMarked;
