package nqueens.count.internal.scheme.puzzle;

import java.util.Arrays;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongSupplier;
import nqueens.Puzzle;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.task.Fingerprint;
import nqueens.count.internal.task.Scheme;
import nqueens.count.internal.task.SharedTables;
import nqueens.count.internal.task.TaskCounter;
import nqueens.count.internal.task.TaskTime;
import nqueens.count.internal.terms.Workload;
import nqueens.internal.puzzle.Candidates;

/**
 * The colour split of a puzzle. A task is a band of Re with a run of Ro, and its sum is that of B * W over its terms.
 *
 * <p><b>Frozen:</b> this is the scheme {@value #NAME} of {@code docs/checkpoints.md}.
 */
public final class PuzzleSplitScheme implements Scheme {
    public static final String NAME = "puzzle-split-1";

    private static final int SETS_SAMPLED = 4;

    /** Consecutive Re of one class. Its tasks share their sheets. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Band(PuzzleTerms terms, int[] rowSets, int firstTask, int tasks) {}

    @SuppressWarnings("ArrayRecordComponent")
    record Task(Band band, int[] oddRowSets) {}

    private final Puzzle puzzle;
    private final int run;
    private final NavigableMap<Integer, Band> byFirstTask = new TreeMap<>();
    private final int tasks;
    private final String fingerprint;

    public PuzzleSplitScheme(Puzzle puzzle) {
        this.puzzle = puzzle;
        int n = puzzle.size();
        int width = n <= 20 ? 256 : n <= 22 ? 64 : n <= 24 ? 32 : n <= 26 ? 8 : 4;
        run = n <= 24 ? 1 : n <= 26 ? 4 : 16;
        int next = 0;
        for (PuzzleTerms terms : PuzzleTerms.of(puzzle)) {
            int runs = (terms.oddRowSets.length + run - 1) / run;
            for (int from = 0; from < terms.evenRowSets.length; from += width, next += runs) {
                byFirstTask.put(next, new Band(terms, slice(terms.evenRowSets, from, width), next, runs));
            }
        }
        tasks = next;
        fingerprint = Fingerprint.of(puzzle);
    }

    private static int[] slice(int[] sets, int from, int length) {
        return Arrays.copyOfRange(sets, from, Math.min(sets.length, from + length));
    }

    Task task(int id) {
        Band band = Objects.requireNonNull(byFirstTask.floorEntry(id)).getValue();
        return new Task(band, slice(band.terms.oddRowSets, (id - band.firstTask) * run, run));
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public int n() {
        return puzzle.size();
    }

    @Override
    public String puzzle() {
        return fingerprint;
    }

    @Override
    public int tasks() {
        return tasks;
    }

    @Override
    public double work(int id) {
        Task task = task(id);
        double work = 0;
        for (int ro : task.oddRowSets) {
            for (int re : task.band.rowSets) {
                work += task.band.terms.work(re, ro);
            }
        }
        return work;
    }

    /** Roughly the {@link #work} of all the tasks, from an evenly spaced few of each band's Ro. */
    public double totalWork() {
        double work = 0;
        for (Band band : byFirstTask.values()) {
            int[] odd = band.terms.oddRowSets;
            for (int i = 0; i < SETS_SAMPLED; i++) {
                for (int re : band.rowSets) {
                    work += band.terms.work(re, odd[(2 * i + 1) * odd.length / (2 * SETS_SAMPLED)]) * odd.length;
                }
            }
        }
        return work / SETS_SAMPLED;
    }

    @Override
    public int family(int task) {
        return task(task).band.firstTask;
    }

    /** As much as a plain board whose sub-boards are as large as the largest that the fixed queens leave. */
    @Override
    public long bytesNeeded(int threads) {
        Candidates left = new Candidates(puzzle);
        return Workload.bytesNeeded(
                Math.min(n(), mostOfOneParity(left.emptyRows()) + mostOfOneParity(left.emptyColumns())), threads);
    }

    private static int mostOfOneParity(int[] lines) {
        int odd = Arrays.stream(lines).map(line -> line % 2).sum();
        return Math.max(odd, lines.length - odd);
    }

    @Override
    public Function<Sweeper, TaskCounter> counters() {
        SharedTables<Band, PuzzleBand> bands = new SharedTables<>();
        return sweeper -> new PuzzleCounter(this, bands, sweeper);
    }

    @Override
    public TaskTime time(int task, Sweeper sweeper, SplittableRandom random, LongSupplier nanos) {
        return PuzzleTimer.measure(task(task), work(task), sweeper, random, nanos);
    }
}
