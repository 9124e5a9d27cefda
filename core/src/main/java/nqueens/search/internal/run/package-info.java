/** The counts and the limits of a run. No API. */
@NullMarked
package nqueens.search.internal.run;

import org.jspecify.annotations.NullMarked;
