package nqueens.search;

import java.util.function.Predicate;
import nqueens.Board;
import nqueens.Outcome;
import nqueens.internal.puzzle.Candidates;
import nqueens.search.internal.run.Limits;
import nqueens.search.internal.run.RunEnded;
import nqueens.search.internal.run.Statistics;
import org.jspecify.annotations.Nullable;

/** Sets up one {@link Run}, lets the search loose on it, and decides how it ended. */
final class Runner {
    /** Up to this size, backtracking first settles whether a search that cannot prove it has anything to find. */
    private static final int TINY = 3;

    private final Search search;
    private final Request request;
    private final Statistics statistics = new Statistics();
    private final Limits limits;
    private final Findings findings;
    private final @Nullable Reporter reporter;
    private final Run run;

    private Runner(Search search, Request request, boolean wantsAll, Predicate<Board> wantsMore) {
        request.requireFit(search);
        this.search = search;
        this.request = request;
        limits = new Limits(request.maxSteps, request.nanos);
        findings = new Findings(request.puzzle, wantsAll, wantsMore);
        reporter = request.observer == null
                ? null
                : new Reporter(request.observer, statistics, request.puzzle, Algorithms.can(search, Ability.GROW_TREE));
        run = new Run(request, statistics, limits, findings, reporter);
    }

    static Result solve(Search search, Request request) {
        return new Runner(search, request, false, solution -> false).result();
    }

    static Result enumerate(ExhaustiveSearch search, Request request, Predicate<Board> wantsMore) {
        return new Runner(search, request, true, wantsMore).result();
    }

    private Result result() {
        Outcome outcome = isHopeless() ? Outcome.NO_SOLUTION : outcomeOfSearch();
        if (reporter != null) {
            reporter.startUnlessStarted();
        }
        boolean failed = outcome == Outcome.STUCK || outcome == Outcome.NO_SOLUTION;
        boolean usedChance = !run.random().isAtStartOf(request.seed);
        return new Result(
                search,
                request.puzzle,
                findings.ending(outcome, reporter != null && failed ? reporter.ranOut() : null),
                request.seed,
                usedChance,
                statistics,
                limits.elapsedNanos());
    }

    private boolean isHopeless() {
        if (request.puzzle.size() <= TINY && !Algorithms.can(search, Ability.COUNT)) {
            return new Backtracking().solve(Request.of(request.puzzle)).outcome() == Outcome.NO_SOLUTION;
        }
        return Candidates.isContradictory(request.puzzle);
    }

    private Outcome outcomeOfSearch() {
        try {
            search.search(run);
            if (findings.position != null && findings.isAtSolution()) {
                run.found(findings.position.board());
            }
        } catch (RunEnded ended) {
            return ended.outcome;
        }
        if (statistics.solutions > 0) {
            return Outcome.SOLVED;
        }
        // A search that says that it is stuck has proved nothing.
        return findings.impasse == null && Algorithms.can(search, Ability.COUNT) ? Outcome.NO_SOLUTION : Outcome.STUCK;
    }
}
