/** The run of a local search: how it is recorded, and its curve, surface and slice. No API. */
@NullMarked
package nqueens.pictures.internal.descent;

import org.jspecify.annotations.NullMarked;
