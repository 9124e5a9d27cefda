/** The wording that every module shares. No API. */
@NullMarked
package nqueens.internal.words;

import org.jspecify.annotations.NullMarked;
