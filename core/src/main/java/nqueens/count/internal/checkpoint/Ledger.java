package nqueens.count.internal.checkpoint;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import nqueens.count.internal.task.Heading;
import nqueens.count.internal.task.Scheme;
import org.jspecify.annotations.Nullable;

/** The sums of the finished tasks of one count. Thread-safe. */
public final class Ledger {
    public final Heading heading;
    private final long[] sums;
    private final @Nullable String[] kernels;
    private final BitSet done = new BitSet();

    public Ledger(Heading heading) {
        this.heading = heading;
        sums = new long[heading.tasks()];
        kernels = new String[heading.tasks()];
    }

    /** What counts the tasks. A merge has none for a puzzle, as it reads only the puzzle's fingerprint. */
    public Scheme scheme() {
        return (Scheme) heading;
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
        return tasksOf(part, parts, new BitSet());
    }

    /** The tasks of a part that have no sum yet. */
    public synchronized int[] missing(int part, int parts) {
        return tasksOf(part, parts, done);
    }

    /** It uses no streams, as loading them would add a twentieth to the time of a small count. */
    private int[] tasksOf(int part, int parts, BitSet skipped) {
        int[] tasks = new int[sums.length / parts + 1];
        int found = 0;
        for (long task = part - 1L; task < sums.length; task += parts) {
            if (!skipped.get((int) task)) {
                tasks[found++] = (int) task;
            }
        }
        return Arrays.copyOf(tasks, found);
    }

    /** The count times {@link Heading#divisor}, unless a task is missing. */
    public synchronized Optional<BigInteger> sumOfAll() {
        if (done.cardinality() < sums.length) {
            return Optional.empty();
        }
        BigInteger all = BigInteger.ZERO;
        for (long sum : sums) {
            all = all.add(BigInteger.valueOf(sum));
        }
        return Optional.of(all);
    }
}
