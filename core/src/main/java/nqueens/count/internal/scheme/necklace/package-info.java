/** The scheme {@code necklace-1}. No API. */
@NullMarked
package nqueens.count.internal.scheme.necklace;

import org.jspecify.annotations.NullMarked;
