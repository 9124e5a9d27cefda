package nqueens.count.internal.task;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.LongSupplier;
import nqueens.count.internal.sweep.Sweeper;

/** Numbered tasks, each with a sum. A {@link Scheme} is one, and may be made of several. */
public interface TaskList {
    int tasks();

    /** A rough model of what a task costs, in units of roughly a third of a nanosecond; 0 if its sum is zero in theory. */
    double work(int task);

    default double[] work(int[] tasks) {
        return Arrays.stream(tasks).mapToDouble(this::work).toArray();
    }

    /** The tasks of a family share tables, so they should run together. They are consecutive; this is the first. */
    int family(int task);

    /** Makes counters that share their tables, each from the sweeper of its thread. */
    Function<Sweeper, TaskCounter> counters();

    /** Times a piece of a task that has some work, and scales that up. */
    TaskTime time(int task, Sweeper sweeper, SplittableRandom random, LongSupplier nanos);
}
