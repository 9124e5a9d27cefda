/** What every scheme offers: numbered tasks, and counters for them. No API. */
@NullMarked
package nqueens.count.internal.task;

import org.jspecify.annotations.NullMarked;
