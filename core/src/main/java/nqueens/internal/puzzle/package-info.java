/** What is left of a puzzle once its fixed queens stand, and whether its lines can be matched. No API. */
@NullMarked
package nqueens.internal.puzzle;

import org.jspecify.annotations.NullMarked;
