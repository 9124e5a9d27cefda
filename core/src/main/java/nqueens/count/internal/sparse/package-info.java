/** Finds the few peaceful pairs of a very full colour one by one, with a tree. No API. */
@NullMarked
package nqueens.count.internal.sparse;

import org.jspecify.annotations.NullMarked;
