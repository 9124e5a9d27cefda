package nqueens.count;

import java.util.ArrayDeque;
import java.util.Deque;
import nqueens.NotEnoughMemoryException;
import org.jspecify.annotations.Nullable;

/** Lends warm counters to whichever threads a cluster sends, as those come and go. Thread-safe. */
final class Workshop {
    final Scheme scheme;
    final Kernel kernel;
    private final TaskCounter.Shelf shelf = new TaskCounter.Shelf();
    private final Deque<TaskCounter> idle = new ArrayDeque<>();
    private int lent;

    Workshop(Scheme scheme, Kernel kernel) {
        this.scheme = scheme;
        this.kernel = kernel;
    }

    TaskSum[] count(int[] tasks) {
        TaskCounter counter = borrow();
        TaskCounter sound = null;
        try {
            TaskSum[] sums = new TaskSum[tasks.length];
            for (int i = 0; i < tasks.length; i++) {
                sums[i] = counter.timed(scheme.task(tasks[i]), kernel);
            }
            sound = counter;
            return sums;
        } finally {
            giveBack(sound);
        }
    }

    private synchronized TaskCounter borrow() {
        NotEnoughMemoryException.require(
                Workload.bytesNeeded(scheme.n, lent + 1),
                "counting n = " + scheme.n + " on " + (lent + 1) + " of a JVM's cores");
        lent++;
        return idle.isEmpty() ? new TaskCounter(shelf, new Join(kernel)) : idle.pop();
    }

    /** A counter that was cut short is not used again. */
    private synchronized void giveBack(@Nullable TaskCounter counter) {
        lent--;
        if (counter != null) {
            idle.push(counter);
        }
    }
}
