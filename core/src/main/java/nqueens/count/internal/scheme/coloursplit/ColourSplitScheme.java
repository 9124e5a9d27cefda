package nqueens.count.internal.scheme.coloursplit;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.LongSupplier;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.task.Scheme;
import nqueens.count.internal.task.SharedTables;
import nqueens.count.internal.task.TaskCounter;
import nqueens.count.internal.task.TaskTime;

/**
 * Cuts the terms of one board into numbered tasks. A task's sum is that of weight * B * W over its terms; all the sums
 * add up to three times the count.
 *
 * <p><b>Frozen:</b> this is the scheme {@value #NAME} of {@code docs/checkpoints.md}. Another way to cut needs another
 * name, and a class beside this one.
 */
public final class ColourSplitScheme implements Scheme {
    public static final String NAME = "colour-split-1";

    /** Consecutive Re of one class, by index into {@link TermClass#evenRowSets}. Its tasks share their sheets. */
    record Band(TermClass terms, int from, int to, int firstTask, int tasks) {
        int leastRe() {
            return terms.evenRowSets[from];
        }
    }

    /** A band with consecutive Ro, by index into {@link TermClass#oddSets}. */
    public record Task(int id, Band band, int from, int to) {}

    private final int n;
    private final int tasks;
    private final int run;
    private final List<Band> bands = new ArrayList<>();

    public ColourSplitScheme(int n) {
        this.n = n;
        int width = n <= 22 ? 512 : n <= 24 ? 128 : n <= 26 ? 32 : 8;
        run = n <= 22 || n >= 27 ? 1 : 2;
        int next = 0;
        for (TermClass terms : TermClass.of(n)) {
            int[] rowSets = terms.evenRowSets;
            for (int from = 0; from < rowSets.length; from += width) {
                int count = (terms.oddSetsWith(rowSets[from]) + run - 1) / run;
                bands.add(new Band(terms, from, Math.min(rowSets.length, from + width), next, count));
                next += count;
            }
        }
        tasks = next;
    }

    Task task(int id) {
        int low = 0;
        for (int high = bands.size() - 1; low < high; ) {
            int middle = (low + high + 1) / 2;
            if (bands.get(middle).firstTask() <= id) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        Band band = bands.get(low);
        int from = (id - band.firstTask()) * run;
        return new Task(id, band, from, Math.min(band.terms().oddSetsWith(band.leastRe()), from + run));
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public int n() {
        return n;
    }

    @Override
    public int tasks() {
        return tasks;
    }

    @Override
    public int divisor() {
        return TermClass.WEIGHT_UNIT;
    }

    @Override
    public double work(int task) {
        return Workload.of(task(task));
    }

    @Override
    public int family(int task) {
        return task(task).band().firstTask();
    }

    @Override
    public long bytesNeeded(int threads) {
        return Workload.bytesNeeded(n, threads);
    }

    @Override
    public Function<Sweeper, TaskCounter> counters() {
        SharedTables<Band, SlicedBand> bands = new SharedTables<>(SlicedBand::new);
        return sweeper -> new BandCounter(this, bands, new Join(sweeper));
    }

    @Override
    public TaskTime time(int task, Sweeper sweeper, SplittableRandom random, LongSupplier nanos) {
        return BandTimer.measure(task(task), new Join(sweeper), random, nanos);
    }
}
