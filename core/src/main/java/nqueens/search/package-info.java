/** The searches. Each is an immutable {@link nqueens.search.Search}; {@link nqueens.search.Algorithms} lists them by name. */
@NullMarked
package nqueens.search;

import org.jspecify.annotations.NullMarked;
