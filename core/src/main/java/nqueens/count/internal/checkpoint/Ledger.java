package nqueens.count.internal.checkpoint;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import nqueens.count.internal.task.Scheme;
import org.jspecify.annotations.Nullable;

/** The sums of the finished tasks of one count. Thread-safe. */
public final class Ledger {
    public final Scheme scheme;
    private final long[] sums;
    private final @Nullable String[] kernels;
    private final BitSet done = new BitSet();

    public Ledger(Scheme scheme) {
        this.scheme = scheme;
        sums = new long[scheme.tasks()];
        kernels = new String[scheme.tasks()];
    }

    /** Enters a task's sum, unless it has another: returns the sum that stands. */
    public synchronized long enter(int task, long sum, @Nullable String kernel) {
        if (!done.get(task)) {
            done.set(task);
            sums[task] = sum;
            kernels[task] = kernel;
        }
        return sums[task];
    }

    /** The kernel that gave a task's sum, unless it has none. */
    public synchronized @Nullable String kernelOf(int task) {
        return kernels[task];
    }

    /** Dealing the tasks in turn balances the parts, as neighbouring tasks cost about the same. */
    public int[] tasksOf(int part, int parts) {
        return IntStream.range(0, sums.length)
                .filter(task -> task % parts == part - 1)
                .toArray();
    }

    /** The tasks of a part that have no sum yet. */
    public synchronized int[] missing(int part, int parts) {
        return Arrays.stream(tasksOf(part, parts))
                .filter(task -> !done.get(task))
                .toArray();
    }

    /** The count times {@link Scheme#DIVISOR}, unless a task is missing. */
    public synchronized Optional<BigInteger> sumOfAll() {
        return done.cardinality() < sums.length
                ? Optional.empty()
                : Optional.of(
                        Arrays.stream(sums).mapToObj(BigInteger::valueOf).reduce(BigInteger.ZERO, BigInteger::add));
    }
}
