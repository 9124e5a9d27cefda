/** What the estimates and the predicted times share. No API. */
@NullMarked
package nqueens.internal.statistics;

import org.jspecify.annotations.NullMarked;
