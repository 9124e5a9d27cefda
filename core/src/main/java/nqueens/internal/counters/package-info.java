/** The choice between the searches and the fast counters, which stands above both. No API. */
@NullMarked
package nqueens.internal.counters;

import org.jspecify.annotations.NullMarked;
