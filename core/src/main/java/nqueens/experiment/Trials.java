package nqueens.experiment;

import java.math.BigInteger;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import nqueens.BadInputException;
import nqueens.Outcome;
import nqueens.count.ColourSplit;
import nqueens.count.Count;
import nqueens.internal.threads.Workers;
import nqueens.search.Ability;
import nqueens.search.Algorithms;
import nqueens.search.Request;
import nqueens.search.Result;
import nqueens.search.Search;
import nqueens.search.SeededRandom;
import org.jspecify.annotations.Nullable;

/**
 * Runs the trials of one contender at one size. They run in batches, on several threads, and are handed over in order:
 * so memory is constant, and the threads change nothing but the times.
 */
final class Trials {
    private static final int BATCH = 1 << 14;
    /** A result keeps its board, so a batch of large ones must be short. */
    private static final int QUEENS_IN_BATCH = 1 << 20;

    private final Contender contender;
    private final Request request;
    private final boolean counting;
    private final boolean countsFast;
    private final int threads;
    private final Runnable tick;

    /** {@code request} has the experiment's seed, from which each trial's is derived. */
    Trials(Contender contender, Request request, boolean counting, int threads, Runnable tick) {
        this.contender = contender;
        this.request = request.withThreads(1);
        this.counting = counting;
        countsFast = counting && contender.can(Ability.COUNT_FAST);
        this.threads = threads;
        this.tick = tick;
    }

    /** Every contender gets the same seeds, and so a local search the same start boards. */
    static long seed(long experimentSeed, int n, long number) {
        return SeededRandom.derive(SeededRandom.derive(experimentSeed, n), number);
    }

    static Request ofTrial(Contender contender, Request common, long seed) {
        Request seeded = common.withSeed(seed);
        return contender.hasPuzzles()
                ? seeded.withPuzzle(contender.puzzle(common.puzzle().size(), seed))
                : seeded;
    }

    /** Hands over trials 1 to {@code count}, or as many as end in time. Returns SOLVED, or what stopped them: STUCK if one had no puzzle. */
    Outcome run(long count, long nanos, Consumer<Trial> sink) {
        Workers workers = new Workers(nanos);
        int batchSize = Math.max(
                threads, Math.min(BATCH, QUEENS_IN_BATCH / request.puzzle().size()));
        for (long first = 1; first <= count; first += batchSize) {
            Batch batch = new Batch(first, (int) Math.min(batchSize, count - first + 1), sink);
            Outcome outcome = workers.run(Math.min(threads, batch.trials.length()), batch::work, () -> {
                batch.handOver();
                tick.run();
            });
            batch.handOver();
            if (batch.handedOver < batch.trials.length() || outcome == Outcome.CANCELLED) {
                return outcome == Outcome.SOLVED ? Outcome.STUCK : outcome;
            }
        }
        return Outcome.SOLVED;
    }

    private final class Batch {
        final AtomicReferenceArray<@Nullable Trial> trials;
        int handedOver;
        private final long first;
        private final Consumer<Trial> sink;
        private final AtomicInteger next = new AtomicInteger();

        Batch(long first, int size, Consumer<Trial> sink) {
            this.first = first;
            this.sink = sink;
            trials = new AtomicReferenceArray<>(size);
        }

        void work() {
            for (int i = next.getAndIncrement(); i < trials.length(); i = next.getAndIncrement()) {
                Workers.stopIfAsked();
                long seed = seed(request.seed(), request.puzzle().size(), first + i);
                Request own;
                try {
                    own = ofTrial(contender, request, seed);
                } catch (BadInputException ranOutOfSafeSquares) {
                    next.set(trials.length());
                    return;
                }
                Trial trial = one(first + i, own);
                trials.lazySet(i, trial.outcome() == Outcome.CANCELLED ? null : trial);
            }
        }

        /** It stops at the first gap: later trials that have ended are the quick ones, and would bias the means. */
        void handOver() {
            for (; handedOver < trials.length(); handedOver++) {
                Trial trial = trials.get(handedOver);
                if (trial == null) {
                    return;
                }
                sink.accept(trial);
            }
        }
    }

    private Trial one(long number, Request own) {
        int n = request.puzzle().size();
        long seed = own.seed();
        long start = System.nanoTime();
        if (countsFast) {
            Count count =
                    ColourSplit.of(n).algorithm(contender.name()).threads(1).count();
            long solutions = count.total().map(BigInteger::longValueExact).orElse(0L);
            return new Trial(contender, n, number, seed, count.outcome(), System.nanoTime() - start, solutions, null);
        }
        Search search = contender.search().orElseThrow();
        Result result = counting ? Algorithms.asExhaustive(search).orElseThrow().count(own) : search.solve(own);
        return new Trial(
                contender, n, number, seed, result.outcome(), System.nanoTime() - start, result.solutions(), result);
    }
}
