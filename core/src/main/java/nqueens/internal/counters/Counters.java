package nqueens.internal.counters;

import java.math.BigInteger;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import nqueens.Outcome;
import nqueens.Puzzle;
import nqueens.count.ColourSplit;
import nqueens.count.internal.scheme.Schemes;
import nqueens.search.Ability;
import nqueens.search.Algorithm;
import nqueens.search.Algorithms;
import nqueens.search.Auto;
import nqueens.search.Request;
import nqueens.search.Result;

/** Decides which counter takes a job. The library, the command line and the lab all ask here. */
public final class Counters {
    /** What exact-cover may spend on a puzzle before a fast counter takes over: a few milliseconds. */
    private static final long STEPS_OF_A_QUICK_SEARCH = 2000;

    private Counters() {}

    public enum Choice {
        /** A search visits every solution. */
        SEARCH,
        /** A small puzzle, or one with a short reason for having no solution, is settled before a fast counter is ready. */
        QUICK_SEARCH_FIRST,
        FAST
    }

    /** What a job wants that only one kind of counter has. */
    public enum Need {
        /** Every step is to be watched. */
        TRACE,
        STEP_LIMIT,
        /** Such as a checkpoint, a part or a cluster. */
        TASKS
    }

    public static Choice choose(Algorithm algorithm, Puzzle puzzle, Set<Need> needs) {
        if (!algorithm.can(Ability.COUNT_FAST) || needs.contains(Need.TRACE)) {
            return Choice.SEARCH;
        } else if (!algorithm.can(Ability.DELEGATE) || puzzle.isPlain() || needs.contains(Need.TASKS)) {
            return Choice.FAST;
        }
        return ColourSplit.takes(puzzle) && !needs.contains(Need.STEP_LIMIT)
                ? Choice.QUICK_SEARCH_FIRST
                : Choice.SEARCH;
    }

    /** The request for a quick search. If that ends at its step limit, a fast counter takes over. */
    public static Request quick(Request request) {
        return request.withMaxSteps(request.puzzle().queens().size() + STEPS_OF_A_QUICK_SEARCH);
    }

    /** The most heap that a count of a puzzle could need on one thread, whichever counter takes it. */
    public static long mostBytesNeeded(Algorithm algorithm, Puzzle puzzle) {
        long search = algorithm.solves() ? algorithm.search().mostBytesNeeded(puzzle) : 0;
        return Math.max(search, algorithm.can(Ability.COUNT_FAST) ? Schemes.mostBytesNeeded(puzzle.size()) : 0);
    }

    /**
     * Counts with no special needs. It gives nothing if the thread is interrupted.
     *
     * @param largestSplit past this size a puzzle gets the bitboard search, as the colour split would want gigabytes
     * @param setUp is given the fast counter, if one takes the job
     */
    public static Optional<BigInteger> count(Puzzle puzzle, int largestSplit, Consumer<ColourSplit> setUp) {
        Choice choice = choose(Algorithms.named(Schemes.ANY), puzzle, Set.of());
        if (choice != Choice.FAST) {
            Result result = new Auto().count(choice == Choice.SEARCH ? Request.of(puzzle) : quick(Request.of(puzzle)));
            if (result.outcome() != Outcome.STEP_LIMIT) {
                return result.outcome().isDefinite()
                        ? Optional.of(BigInteger.valueOf(result.solutions()))
                        : Optional.empty();
            }
        }
        ColourSplit counter =
                ColourSplit.of(puzzle).algorithm(puzzle.size() > largestSplit ? Schemes.SEARCH : Schemes.ANY);
        setUp.accept(counter);
        return counter.count().total();
    }
}
