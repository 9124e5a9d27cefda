package nqueens.count;

import java.io.Serializable;
import java.lang.ref.SoftReference;
import nqueens.count.internal.checkpoint.TaskSum;
import nqueens.count.internal.scheme.Schemes;
import nqueens.count.internal.task.Scheme;
import org.jspecify.annotations.Nullable;

/**
 * Some tasks of a count, to be sent to another JVM that has the same release. Batches that run in one JVM share their
 * tables, on however many threads.
 */
public final class Batch implements Serializable {
    private static final long serialVersionUID = 1;
    private static SoftReference<@Nullable CounterPool> lastPool = new SoftReference<>(null);

    private final String scheme;
    private final int n;
    final int[] tasks;
    private final KernelChoice choice;

    /** The sums of a batch's tasks. */
    public static final class Sums implements Serializable {
        private static final long serialVersionUID = 1;

        final TaskSum[] all;

        Sums(TaskSum[] all) {
            this.all = all;
        }
    }

    Batch(Scheme scheme, int[] tasks, KernelChoice choice) {
        this.scheme = scheme.name();
        this.n = scheme.n();
        this.tasks = tasks;
        this.choice = choice;
    }

    /**
     * Counts on the calling thread.
     *
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public Sums run() {
        return new Sums(pool(scheme, n, choice.here()).count(tasks));
    }

    private static synchronized CounterPool pool(String scheme, int n, Kernel kernel) {
        CounterPool pool = lastPool.get();
        if (pool == null || !pool.scheme.name().equals(scheme) || pool.scheme.n() != n || pool.kernel != kernel) {
            pool = new CounterPool(Schemes.named(scheme, n), kernel);
            lastPool = new SoftReference<>(pool);
        }
        return pool;
    }
}
