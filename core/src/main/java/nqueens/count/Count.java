package nqueens.count;

import java.math.BigInteger;
import java.util.Optional;
import nqueens.Outcome;
import nqueens.count.internal.checkpoint.Ledger;
import org.jspecify.annotations.Nullable;

/** How far a count got. It has a total only when no task of the whole board is missing. */
public final class Count {
    private final int n;
    private final String scheme;
    private final Outcome outcome;
    private final @Nullable BigInteger total;
    private final int tasks;
    private final int[] missing;
    private final @Nullable Kernel kernel;
    private final int rechecked;

    Count(Ledger ledger, Outcome outcome, @Nullable BigInteger total, @Nullable Kernel kernel, int rechecked) {
        this.rechecked = rechecked;
        this.n = ledger.scheme.n();
        this.scheme = ledger.scheme.name();
        this.outcome = outcome;
        this.total = total;
        this.tasks = ledger.scheme.tasks();
        this.missing = ledger.missing(1, 1);
        this.kernel = kernel;
    }

    public int size() {
        return n;
    }

    /** {@code SOLVED} if all that was asked for is counted, be it one part; {@code STUCK} if a merge lacks tasks. */
    public Outcome outcome() {
        return outcome;
    }

    public Optional<BigInteger> total() {
        return Optional.ofNullable(total);
    }

    /** The name of the scheme that cut the count into its tasks. */
    public String scheme() {
        return scheme;
    }

    /** How many tasks the whole board has. */
    public int tasks() {
        return tasks;
    }

    /** The tasks of the whole board that have no sum, in ascending order. */
    public int[] missingTasks() {
        return missing.clone();
    }

    /** How many finished tasks were counted again, and agreed. */
    public int recheckedTasks() {
        return rechecked;
    }

    /** The kernel that ran or, if a cluster ran several, the slowest. A merge runs none. */
    public Optional<Kernel> kernel() {
        return Optional.ofNullable(kernel);
    }

    @Override
    public String toString() {
        return total != null ? total.toString() : "incomplete: " + missing.length + " of " + tasks + " tasks missing";
    }
}
