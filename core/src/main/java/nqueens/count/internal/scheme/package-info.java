/** The list of schemes. Each has a folder below this one. No API. */
@NullMarked
package nqueens.count.internal.scheme;

import org.jspecify.annotations.NullMarked;
