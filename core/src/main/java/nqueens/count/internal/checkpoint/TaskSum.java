package nqueens.count.internal.checkpoint;

import java.io.Serializable;
import java.util.concurrent.TimeUnit;
import nqueens.count.internal.task.TaskCounter;

/** One counted task, as a checkpoint records it. */
public record TaskSum(int task, long sum, long millis, String kernel) implements Serializable {
    /** Counts the task. */
    public static TaskSum of(int task, TaskCounter counter, String kernel) {
        long start = System.nanoTime();
        long sum = counter.sum(task);
        return new TaskSum(task, sum, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start), kernel);
    }
}
