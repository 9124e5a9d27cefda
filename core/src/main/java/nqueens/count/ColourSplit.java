package nqueens.count;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import nqueens.BadInputException;
import nqueens.NotEnoughMemoryException;
import nqueens.Outcome;
import nqueens.internal.Crew;
import org.jspecify.annotations.Nullable;

/**
 * The fast counter. Set it up, then {@link #count}:
 *
 * <pre>{@code
 * ColourSplit.of(22).checkpoint(Path.of("q22.txt")).count().total();
 * }</pre>
 *
 * Run the JVM with {@code --add-modules jdk.incubator.vector} for the vector kernels. This is a builder: each setter
 * changes it and returns it. A count stops promptly when its thread is interrupted.
 */
public final class ColourSplit {
    /** The largest board. */
    public static final int MAX_SIZE = Scheme.MAX_SIZE;

    /** Below this size the scalar kernel has finished before a vector kernel has warmed up. */
    private static final int LEAST_VECTOR_SIZE = 18;

    private static final Duration ESTIMATE_TIME = Duration.ofSeconds(20);

    private final int n;
    private int threads = Runtime.getRuntime().availableProcessors();
    private @Nullable Kernel kernel;
    private boolean unique;
    private int part = 1;
    private int parts = 1;
    private @Nullable Path checkpoint;
    private @Nullable Duration timeLimit;
    private @Nullable DoubleConsumer progress;

    private ColourSplit(int n) {
        this.n = n;
    }

    /** A count of all the solutions, on all cores, with no time limit. */
    public static ColourSplit of(int n) {
        BadInputException.requireSize(n, MAX_SIZE, "colour-split");
        return new ColourSplit(n);
    }

    public ColourSplit threads(int threads) {
        this.threads = Crew.checkedThreads(threads);
        return this;
    }

    /** Uses this kernel, in place of the fastest for the size. */
    public ColourSplit kernel(Kernel kernel) {
        kernel.requireAvailable();
        this.kernel = kernel;
        return this;
    }

    /** Whether the total counts solutions that are turns or mirror images of each other once. */
    public ColourSplit unique(boolean unique) {
        this.unique = unique;
        return this;
    }

    /** Counts only one of several balanced shares, numbered from 1. {@link #merge} adds their checkpoints. */
    public ColourSplit part(int part, int parts) {
        if (part < 1 || part > parts) {
            throw new BadInputException("--part is " + part + "/" + parts + "; expected I/K with I from 1 to K");
        }
        this.part = part;
        this.parts = parts;
        return this;
    }

    /** Saves each finished task in this file, and skips those that it already holds. */
    public ColourSplit checkpoint(Path file) {
        this.checkpoint = file;
        return this;
    }

    public ColourSplit timeLimit(Duration limit) {
        this.timeLimit = limit;
        return this;
    }

    /** Reports the share of the work that is done, from 0 to 1, on the calling thread: first what was resumed. */
    public ColourSplit progress(DoubleConsumer listener) {
        this.progress = listener;
        return this;
    }

    /**
     * Counts.
     *
     * @throws BadInputException if the checkpoint is damaged, in use, for another size, or no checkpoint
     * @throws java.io.UncheckedIOException if the checkpoint cannot be written; what it holds stays valid
     */
    public Count count() {
        requireMemory();
        Crew crew = new Crew(timeLimit == null ? Long.MAX_VALUE : TimeUnit.NANOSECONDS.convert(timeLimit));
        Ledger ledger = new Ledger(new Scheme(n));
        int[] wanted = ledger.missing(part, parts);
        Kernel chosen = chosenKernel();
        Outcome outcome;
        try (CheckpointFile file = checkpoint == null ? null : CheckpointFile.open(checkpoint, ledger)) {
            outcome = new Counting(ledger, ledger.missing(part, parts), chosen, file)
                    .run(crew, threads, wanted, progress);
        }
        outcome = ledger.missing(part, parts).length == 0 ? Outcome.SOLVED : outcome;
        // Even if its file happens to hold every task, a part never reports a total.
        return parts > 1 ? new Count(ledger, outcome, null, chosen) : conclude(ledger, outcome, unique, crew, chosen);
    }

    /**
     * Predicts how long {@link #count} would take from here, by timing samples for about the time limit (20 s if there
     * is none). It writes nothing.
     *
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public Estimate estimate(long seed) {
        requireMemory();
        Ledger ledger = new Ledger(new Scheme(n));
        if (checkpoint != null && Files.exists(checkpoint)) {
            CheckpointReader reader = new CheckpointReader(ledger);
            reader.read(checkpoint);
            reader.finish();
        }
        return new Estimator(ledger.scheme, ledger.missing(part, parts), threads, chosenKernel(), seed)
                .estimate(TimeUnit.NANOSECONDS.convert(timeLimit == null ? ESTIMATE_TIME : timeLimit));
    }

    /**
     * Adds up checkpoints of one size. A task may be in several, and the files may still be in use.
     *
     * @throws DisagreementException if a task has two different sums
     */
    public static Count merge(List<Path> checkpoints, boolean unique) {
        CheckpointReader reader = new CheckpointReader(null);
        checkpoints.forEach(reader::read);
        Ledger ledger = reader.finish();
        if (ledger == null) {
            throw new BadInputException("there is nothing to merge: no file holds a checkpoint's header");
        }
        Outcome outcome = ledger.missing(1, 1).length == 0 ? Outcome.SOLVED : Outcome.STUCK;
        return conclude(ledger, outcome, unique, new Crew(Long.MAX_VALUE), null);
    }

    private static Count conclude(Ledger ledger, Outcome outcome, boolean unique, Crew crew, @Nullable Kernel kernel) {
        if (ledger.missing(1, 1).length > 0) {
            return new Count(ledger, outcome, null, kernel);
        }
        if (!unique) {
            return new Count(ledger, outcome, ledger.total(), kernel);
        }
        Turns turns = new Turns(ledger.scheme.n);
        Outcome searched = crew.run(1, turns::search, () -> {});
        return new Count(ledger, searched, searched == Outcome.SOLVED ? turns.unique(ledger.total()) : null, kernel);
    }

    private Kernel chosenKernel() {
        return kernel != null ? kernel : n < LEAST_VECTOR_SIZE ? Kernel.SCALAR : Kernel.best();
    }

    private void requireMemory() {
        NotEnoughMemoryException.require(
                Workload.bytesNeeded(n, threads), "counting n = " + n + " with --threads " + threads);
    }
}
