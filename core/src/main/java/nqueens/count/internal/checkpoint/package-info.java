/** The file of finished tasks, its reader, and the ledger of their sums. No API. */
@NullMarked
package nqueens.count.internal.checkpoint;

import org.jspecify.annotations.NullMarked;
