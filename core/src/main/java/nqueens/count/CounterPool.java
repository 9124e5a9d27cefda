package nqueens.count;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import nqueens.NotEnoughMemoryException;
import nqueens.count.internal.checkpoint.TaskSum;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.task.Scheme;
import nqueens.count.internal.task.TaskCounter;
import org.jspecify.annotations.Nullable;

/** Lends warm counters to whichever threads a cluster sends, as those come and go. Thread-safe. */
final class CounterPool {
    final Scheme scheme;
    final Kernel kernel;
    private final Function<Sweeper, TaskCounter> counters;
    private final Deque<TaskCounter> idle = new ArrayDeque<>();
    private int lent;

    CounterPool(Scheme scheme, Kernel kernel) {
        this.scheme = scheme;
        this.kernel = kernel;
        counters = scheme.counters();
    }

    TaskSum[] count(int[] tasks) {
        TaskCounter counter = borrow();
        TaskCounter sound = null;
        try {
            TaskSum[] sums = new TaskSum[tasks.length];
            for (int i = 0; i < tasks.length; i++) {
                sums[i] = TaskSum.of(tasks[i], counter, kernel.toString());
            }
            sound = counter;
            return sums;
        } finally {
            giveBack(sound);
        }
    }

    private synchronized TaskCounter borrow() {
        while (scheme.threadsThatFit(lent + 1) <= lent) {
            try {
                wait();
            } catch (InterruptedException asked) {
                Thread.currentThread().interrupt();
                throw new CancellationException();
            }
        }
        NotEnoughMemoryException.require(
                scheme.bytesNeeded(lent + 1), "counting n = " + scheme.n() + " on " + (lent + 1) + " of a JVM's cores");
        TaskCounter counter = idle.isEmpty() ? counters.apply(new Sweeper(kernel.newLoops())) : idle.pop();
        lent++;
        return counter;
    }

    /** A counter that was cut short is not used again. */
    private synchronized void giveBack(@Nullable TaskCounter counter) {
        lent--;
        notifyAll();
        if (counter != null) {
            idle.push(counter);
        }
    }
}
