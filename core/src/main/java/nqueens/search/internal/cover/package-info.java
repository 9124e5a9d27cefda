/** The tables and the reasoning of exact cover. No API. */
@NullMarked
package nqueens.search.internal.cover;

import org.jspecify.annotations.NullMarked;
