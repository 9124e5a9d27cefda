/** Work on several threads, within a time limit and the heap. No API. */
@NullMarked
package nqueens.internal.threads;

import org.jspecify.annotations.NullMarked;
