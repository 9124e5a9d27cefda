package nqueens.count;

import java.io.Serializable;
import java.lang.ref.SoftReference;
import org.jspecify.annotations.Nullable;

/**
 * Some tasks of a count, to be sent to another JVM that has the same release. Batches that run in one JVM share their
 * tables, on however many threads.
 */
public final class Batch implements Serializable {
    private static final long serialVersionUID = 1;
    private static SoftReference<@Nullable Workshop> lastWorkshop = new SoftReference<>(null);

    final int n;
    final int[] tasks;
    private final KernelChoice choice;

    /** What a batch came to. */
    public static final class Sums implements Serializable {
        private static final long serialVersionUID = 1;

        final TaskSum[] all;

        Sums(TaskSum[] all) {
            this.all = all;
        }
    }

    Batch(int n, int[] tasks, KernelChoice choice) {
        this.n = n;
        this.tasks = tasks;
        this.choice = choice;
    }

    /**
     * Counts on the calling thread.
     *
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public Sums run() {
        return new Sums(workshop(n, choice.here()).count(tasks));
    }

    private static synchronized Workshop workshop(int n, Kernel kernel) {
        Workshop workshop = lastWorkshop.get();
        if (workshop == null || workshop.scheme.n != n || workshop.kernel != kernel) {
            workshop = new Workshop(new Scheme(n), kernel);
            lastWorkshop = new SoftReference<>(workshop);
        }
        return workshop;
    }
}
