package nqueens.count;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import nqueens.Outcome;
import nqueens.count.internal.kernel.Loops;
import nqueens.count.internal.scheme.Schemes;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.task.Scheme;
import nqueens.count.internal.task.TaskTime;
import nqueens.internal.statistics.StudentsT;
import nqueens.internal.threads.Workers;

/**
 * Predicts a count's run time. It draws tasks in proportion to their modelled work, times a piece of each on the real
 * kernel with all threads busy, and scales the mean time per unit of work up to the whole.
 */
final class TimePredictor {
    private static final int LEAST_SAMPLES = 4;
    private static final double MACHINE_NOISE = 0.1;
    /** Successive multiples of this cover the tasks more evenly than chance does. */
    private static final double GOLDEN_RATIO = 0.6180339887498949;

    private final Scheme scheme;
    private final int[] tasks;
    private final double[] workUpTo;
    private final int threads;
    private final Kernel kernel;
    private final SplittableRandom seeds;
    private final List<Double> secondsPerWork = new ArrayList<>();
    private double position;
    private int begun;

    TimePredictor(Scheme scheme, int[] tasks, int threads, Kernel kernel, long seed) {
        this.scheme = scheme;
        this.tasks = tasks;
        this.threads = threads;
        this.kernel = kernel;
        workUpTo = scheme.work(tasks);
        Arrays.parallelPrefix(workUpTo, Double::sum);
        seeds = new SplittableRandom(seed);
        position = seeds.nextDouble();
    }

    Estimate estimate(long nanos) {
        return estimate(nanos, kernel::newLoops, System::nanoTime);
    }

    /** A test passes a clock that counts the operations of its loops, and so repeats exactly. */
    Estimate estimate(long nanos, Supplier<Loops> loops, LongSupplier clock) {
        if (tasks.length == 0 || totalWork() == 0) {
            return new Estimate(0, 1, threads, 0, kernel, Schemes.algorithmOf(scheme.name()));
        }
        Workers workers = new Workers(Long.MAX_VALUE);
        if (workers.run(threads, () -> sampleFor(nanos, new Sweeper(loops.get()), clock), () -> {})
                == Outcome.CANCELLED) {
            throw new CancellationException("the estimate was interrupted");
        }
        List<Double> warm = warmSamples();
        double mean = mean(warm);
        double variance =
                warm.stream().mapToDouble(x -> (x - mean) * (x - mean)).sum() / (warm.size() - 1);
        double error = StudentsT.percentile(warm.size() - 1) * Math.sqrt(variance / warm.size()) / mean;
        double factor = 1 + Math.hypot(error, MACHINE_NOISE);
        return new Estimate(
                mean * totalWork() / threads, factor, threads, warm.size(), kernel, Schemes.algorithmOf(scheme.name()));
    }

    private double totalWork() {
        return workUpTo[workUpTo.length - 1];
    }

    private void sampleFor(long nanos, Sweeper sweeper, LongSupplier clock) {
        long start = clock.getAsLong();
        SplittableRandom random = split();
        while (wantsMore(clock.getAsLong() - start, nanos)) {
            int task = nextTask();
            TaskTime time = scheme.time(task, sweeper, random, clock);
            double familiesPerTask = Math.min(1, (double) scheme.tasks() / tasks.length / time.sharers());
            double seconds = time.shared() * familiesPerTask + time.own();
            synchronized (this) {
                secondsPerWork.add(seconds / scheme.work(task));
            }
        }
    }

    private synchronized SplittableRandom split() {
        return seeds.split();
    }

    /** Sampling also ends once it has taken longer than the count would. */
    private synchronized boolean wantsMore(long spent, long nanos) {
        boolean outlasted = secondsPerWork.size() > 100 && mean(warmSamples()) * totalWork() / threads < spent / 1e9;
        return begun++ < LEAST_SAMPLES || (spent < nanos && !outlasted);
    }

    /** The first samples ran while the JIT was at work, and each thread's first also paid for fresh memory. */
    private List<Double> warmSamples() {
        int size = secondsPerWork.size();
        return secondsPerWork.subList(Math.max(size / 10, Math.min(threads, size / 3)), size);
    }

    private synchronized int nextTask() {
        position = (position + GOLDEN_RATIO) % 1;
        double wanted = position * totalWork();
        int low = 0;
        for (int high = tasks.length - 1; low < high; ) {
            int middle = (low + high) / 2;
            if (workUpTo[middle] > wanted) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return tasks[low];
    }

    private static double mean(List<Double> values) {
        return values.stream().mapToDouble(Double::doubleValue).average().orElse(0);
    }
}
