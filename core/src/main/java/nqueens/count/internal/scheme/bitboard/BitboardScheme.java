package nqueens.count.internal.scheme.bitboard;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.LongSupplier;
import nqueens.Puzzle;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.task.Fingerprint;
import nqueens.count.internal.task.Scheme;
import nqueens.count.internal.task.TaskCounter;
import nqueens.count.internal.task.TaskTime;
import nqueens.internal.bitboard.BitboardSearch;
import nqueens.internal.bitboard.RowMasks;
import nqueens.internal.threads.Workers;

/**
 * Counts a tight puzzle by search. A task is one of the {@link Openings}, and its sum is the solutions that extend it.
 *
 * <p><b>Frozen:</b> this is the scheme {@value #NAME} of {@code docs/checkpoints.md}.
 */
public final class BitboardScheme implements Scheme {
    public static final String NAME = "bitboard-1";

    private static final long WORK_BETWEEN_POLLS = 1 << 20;

    private static final int DIVES_TIMED = 32;

    private final int n;
    private final String fingerprint;
    private final RowMasks board;
    private final List<int[]> openings;

    public BitboardScheme(Puzzle puzzle) {
        n = puzzle.size();
        fingerprint = Fingerprint.of(puzzle);
        board = new RowMasks(puzzle);
        openings = Openings.of(board);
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
    public String puzzle() {
        return fingerprint;
    }

    @Override
    public int tasks() {
        return openings.size();
    }

    /** Nothing cheap tells one opening's cost from another's. */
    @Override
    public double work(int task) {
        return 1;
    }

    @Override
    public int family(int task) {
        return task;
    }

    @Override
    public long bytesNeeded(int threads) {
        return (16L << 20) + threads * (256L << 10);
    }

    @Override
    public Function<Sweeper, TaskCounter> counters() {
        return unused -> {
            BitboardSearch search = new BitboardSearch(board);
            return task -> {
                search.start(openings.get(task));
                while (!search.advance(WORK_BETWEEN_POLLS)) {
                    Workers.stopIfAsked();
                }
                return search.solutions();
            };
        };
    }

    /** Knuth's probes give the task's work, and a stretch of the real search gives the time of a unit. */
    @Override
    public TaskTime time(int task, Sweeper sweeper, SplittableRandom random, LongSupplier nanos) {
        BitboardSearch search = new BitboardSearch(board);
        long start = nanos.getAsLong();
        search.start(openings.get(task));
        boolean ended = search.advance(WORK_BETWEEN_POLLS);
        double seconds = (nanos.getAsLong() - start) / 1e9;
        if (ended) {
            return new TaskTime(seconds, 0, 1);
        }
        double secondsPerWork = seconds / search.work();
        return new TaskTime(secondsPerWork * search.guessWork(openings.get(task), DIVES_TIMED, random::nextInt), 0, 1);
    }
}
