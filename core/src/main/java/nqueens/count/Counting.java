package nqueens.count;

import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.DoubleConsumer;
import nqueens.Outcome;
import nqueens.count.Scheme.Task;
import nqueens.internal.Crew;
import org.jspecify.annotations.Nullable;

/** One sitting of a count: threads take the missing tasks in order, and save each as it ends. */
final class Counting {
    private final Ledger ledger;
    private final int[] tasks;
    private final Kernel kernel;
    private final @Nullable CheckpointFile checkpoint;
    private final TaskCounter.Shelf shelf = new TaskCounter.Shelf();
    private final AtomicInteger next = new AtomicInteger();
    private final DoubleAdder workDone = new DoubleAdder();

    Counting(Ledger ledger, int[] tasks, Kernel kernel, @Nullable CheckpointFile checkpoint) {
        this.ledger = ledger;
        this.tasks = tasks;
        this.kernel = kernel;
        this.checkpoint = checkpoint;
    }

    /** Progress is measured against {@code wanted}, which includes the tasks of earlier sittings. */
    Outcome run(Crew crew, int threads, int[] wanted, @Nullable DoubleConsumer progress) {
        Runnable tick = () -> {};
        if (progress != null) {
            double all = work(wanted);
            double resumed = wanted.length == tasks.length ? 0 : all - work(tasks);
            tick = () -> progress.accept(all == 0 ? 1 : Math.min(1, (resumed + workDone.sum()) / all));
            tick.run();
        }
        return crew.run(Math.min(threads, tasks.length), () -> takeTasks(progress != null), tick);
    }

    private double work(int[] some) {
        return Arrays.stream(Workload.of(ledger.scheme, some)).sum();
    }

    private void takeTasks(boolean watched) {
        TaskCounter counter = new TaskCounter(shelf, new Join(kernel));
        for (int i = next.getAndIncrement(); i < tasks.length; i = next.getAndIncrement()) {
            Crew.stopIfAsked();
            Task task = ledger.scheme.task(tasks[i]);
            long start = System.nanoTime();
            long sum = counter.sum(task);
            if (checkpoint != null) {
                checkpoint.save(task.id(), sum, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start), kernel);
            }
            ledger.enter(task.id(), sum);
            if (watched) {
                workDone.add(Workload.of(task));
            }
        }
    }
}
