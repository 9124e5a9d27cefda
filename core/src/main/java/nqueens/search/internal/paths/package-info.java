/** The frontier, the boards reached and the heuristic of the searches for a path. No API. */
@NullMarked
package nqueens.search.internal.paths;

import org.jspecify.annotations.NullMarked;
