/** The inner loops, and all that the JIT needs to compile them well. No API. */
@NullMarked
package nqueens.count.internal.kernel;

import org.jspecify.annotations.NullMarked;
