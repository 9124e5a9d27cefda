/** What users type, in the command line and the lab alike: numbers, times, ranges and start boards. No API. */
@NullMarked
package nqueens.typed;

import org.jspecify.annotations.NullMarked;
