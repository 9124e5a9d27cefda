package nqueens.estimate;

import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import nqueens.BadInputException;
import nqueens.Outcome;
import nqueens.Puzzle;
import nqueens.estimate.Approximation.Doubt;
import nqueens.estimate.Evidence.Finding;
import nqueens.internal.bitboard.BitboardSearch;
import nqueens.internal.bitboard.RowMasks;
import nqueens.internal.puzzle.Candidates;
import nqueens.internal.threads.Workers;
import nqueens.search.SeededRandom;
import org.jspecify.annotations.Nullable;

/**
 * Estimates a number of solutions, or the size of a backtracking tree.
 *
 * <pre>{@code
 * Sampling.of(1000).timeLimit(Duration.ofMinutes(1)).solutions().log10();
 * }</pre>
 *
 * This is a builder: each setter changes it and returns it. If the thread is interrupted, it throws
 * {@link CancellationException}.
 */
public final class Sampling {
    /** The largest board for {@link #solutions}. */
    public static final int MAX_SIZE = 10_000;

    /** The largest board for {@link #tree}. */
    public static final int MAX_TREE_SIZE = KnuthsProbe.MAX_SIZE;

    private static final Duration USUAL_TIME = Duration.ofSeconds(10);

    private static final String ANY = "auto";
    private static final String PROBES = "probes";
    private static final String ANNEALING = "annealing";

    /** With fewer, the swaps hardly mix. */
    private static final int LEAST_ROWS_ANNEALED = 10;

    /** The work of the exact search that goes before probes: about 20 ms. */
    private static final long GLANCE = 10_000_000;

    private final Puzzle puzzle;
    private String method = ANY;
    private long seed = SeededRandom.freshSeed();
    private int threads = Runtime.getRuntime().availableProcessors();
    private long samples = Long.MAX_VALUE;
    private @Nullable Duration timeLimit;

    private Sampling(Puzzle puzzle) {
        this.puzzle = puzzle;
    }

    /** Plain n-queens, with a fresh seed and all cores, for 10 s. */
    public static Sampling of(int n) {
        return of(Puzzle.of(n));
    }

    public static Sampling of(Puzzle puzzle) {
        BadInputException.requireSize(puzzle.size(), MAX_SIZE, "an estimate");
        return new Sampling(puzzle);
    }

    public Sampling seed(long seed) {
        this.seed = seed;
        return this;
    }

    public Sampling threads(int threads) {
        this.threads = Workers.checkedThreads(threads);
        return this;
    }

    /** Takes so many samples, however long that is. A seed then gives the same result on any number of threads. */
    public Sampling samples(long samples) {
        if (samples < 1) {
            throw BadInputException.ofSetting("samples", "is " + samples + "; expected 1 or more");
        }
        this.samples = samples;
        return this;
    }

    /** Samples for so long, or until there are as many {@link #samples} as were asked for. */
    public Sampling timeLimit(Duration limit) {
        timeLimit = limit;
        return this;
    }

    /** {@code probes}, {@code annealing}, or the default, {@code auto}: probes up to 64 empty rows, and then annealing. */
    public Sampling method(String name) {
        if (!List.of(ANY, PROBES, ANNEALING).contains(name)) {
            throw BadInputException.ofSetting("method", "is '" + name + "'; expected auto, probes or annealing");
        }
        method = name;
        return this;
    }

    /** Whether the puzzle has enough empty rows for the method {@code annealing}. */
    public boolean canAnneal() {
        return puzzle.size() - puzzle.queens().size() >= LEAST_ROWS_ANNEALED;
    }

    /** Estimates the solutions, from no known count and no formula. */
    public Approximation solutions() {
        int emptyRows = puzzle.size() - puzzle.queens().size();
        String chosen = !method.equals(ANY) ? method : emptyRows <= RowMasks.MOST_ROWS ? PROBES : ANNEALING;
        if (Candidates.isContradictory(puzzle)) {
            return noSolution(chosen);
        }
        if (chosen.equals(PROBES) ? emptyRows > RowMasks.MOST_ROWS : !canAnneal()) {
            throw BadInputException.ofSetting(
                    "method",
                    chosen + " takes "
                            + (chosen.equals(PROBES)
                                    ? "at most " + RowMasks.MOST_ROWS
                                    : "at least " + LEAST_ROWS_ANNEALED)
                            + " empty rows, but there are " + emptyRows);
        }
        if (chosen.equals(PROBES)) {
            return probe();
        }
        BitSet blocked = SwapChain.blockedSquares(puzzle);
        return run(ANNEALING, () -> new Annealer(puzzle, blocked), 0);
    }

    /** A puzzle's tree may be so lopsided that no probe meets most of its solutions. A short search guards against that. */
    private Approximation probe() {
        RowMasks board = new RowMasks(puzzle);
        BitboardSearch glance = new BitboardSearch(board);
        glance.start();
        boolean isCounted = glance.advance(GLANCE);
        if (isCounted && glance.solutions() == 0) {
            return noSolution(PROBES);
        }
        Approximation estimate = run(PROBES, () -> new Probes(board), puzzle.isPlain() ? 0 : glance.solutions());
        return isCounted && !puzzle.isPlain() && estimate.doubt().isPresent()
                ? estimate.countedAs(glance.solutions())
                : estimate;
    }

    private Approximation noSolution(String name) {
        return new Approximation(name, Finding.none(Doubt.NO_SOLUTION), 0, seed, Duration.ZERO);
    }

    /** Estimates the placements that backtracking makes in finding all the solutions, by Knuth's method. */
    public Approximation tree() {
        BadInputException.requireSize(puzzle.size(), MAX_TREE_SIZE, "an estimate of the tree");
        if (!method.equals(ANY)) {
            throw BadInputException.ofSetting("method", "is for solutions; a tree is always estimated by Knuth's");
        }
        return Candidates.isContradictory(puzzle)
                ? noSolution("knuth")
                : run("knuth", () -> new KnuthsProbe(puzzle), 0);
    }

    private <E extends Evidence<E>> Approximation run(String name, Supplier<Method<E>> methods, long found) {
        long start = System.nanoTime();
        Duration limit = timeLimit == null && samples == Long.MAX_VALUE ? USUAL_TIME : timeLimit;
        Draws<E> draws = new Draws<>(methods, samples, seed);
        Workers workers = new Workers(limit == null ? Long.MAX_VALUE : TimeUnit.NANOSECONDS.convert(limit));
        // More threads than cores would only begin samples that the time limit then throws away.
        if (workers.run(Math.min(threads, Runtime.getRuntime().availableProcessors()), draws::draw, () -> {})
                == Outcome.CANCELLED) {
            throw new CancellationException("the estimate was interrupted");
        }
        E evidence = draws.gathered();
        return new Approximation(
                name,
                evidence == null
                        ? Finding.none(Doubt.NO_SAMPLES)
                        : evidence.finding().reaching(found),
                evidence == null ? 0 : evidence.samples(),
                seed,
                Duration.ofNanos(System.nanoTime() - start));
    }
}
