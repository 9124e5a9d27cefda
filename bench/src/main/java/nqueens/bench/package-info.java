/** Benchmarks against peers; {@code docs/performance.md} has the commands and their results. */
@NullMarked
package nqueens.bench;

import org.jspecify.annotations.NullMarked;
