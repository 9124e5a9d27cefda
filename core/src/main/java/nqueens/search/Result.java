package nqueens.search;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import nqueens.Board;
import nqueens.Outcome;
import org.jspecify.annotations.Nullable;

/** How a search ended, where, and at what cost. Statistics are summed over restarts. */
public final class Result {
    private final Search search;
    private final Outcome outcome;
    private final @Nullable Board board;
    private final long attackingPairs;
    private final long seed;
    private final Statistics statistics;
    private final long nanos;

    /** The counters of a run. */
    static final class Statistics {
        long steps;
        long evaluations;
        long backtracks;
        long sidewaysMoves;
        long restarts;
        long solutions;
    }

    Result(
            Search search,
            Outcome outcome,
            @Nullable Board board,
            long attackingPairs,
            long seed,
            Statistics statistics,
            long nanos) {
        this.search = search;
        this.outcome = outcome;
        this.board = board;
        this.attackingPairs = attackingPairs;
        this.seed = seed;
        this.statistics = statistics;
        this.nanos = nanos;
    }

    /** This result, with the costs of an attempt that came before it. */
    Result after(Result earlier) {
        Statistics both = new Statistics();
        both.steps = steps() + earlier.steps();
        both.evaluations = evaluations() + earlier.evaluations();
        both.backtracks = backtracks() + earlier.backtracks();
        both.restarts = restarts() + earlier.restarts() + 1;
        both.solutions = solutions();
        return new Result(search, outcome, board, attackingPairs, seed, both, nanos + earlier.nanos);
    }

    /** The name of the search that gave the answer; for {@link Auto}, the one that it chose. */
    public String algorithm() {
        return search.name();
    }

    public Outcome outcome() {
        return outcome;
    }

    /** The solution, or the board at which a local search gave up. A count or a list has none. */
    public Optional<Board> board() {
        return Optional.ofNullable(board);
    }

    /** The h of {@link #board}. */
    public OptionalLong attackingPairs() {
        return board == null ? OptionalLong.empty() : OptionalLong.of(attackingPairs);
    }

    public long seed() {
        return seed;
    }

    /** Permutations tried, queens placed, moves made or generations bred. */
    public long steps() {
        return statistics.steps;
    }

    /** Boards or squares whose worth was computed. */
    public long evaluations() {
        return statistics.evaluations;
    }

    /** Queens lifted again. */
    public long backtracks() {
        return statistics.backtracks;
    }

    public long sidewaysMoves() {
        return statistics.sidewaysMoves;
    }

    public long restarts() {
        return statistics.restarts;
    }

    /** The solutions found. It is the total only for a count whose outcome {@link Outcome#isDefinite is definite}. */
    public long solutions() {
        return statistics.solutions;
    }

    public Duration time() {
        return Duration.ofNanos(nanos);
    }

    @Override
    public String toString() {
        return algorithm() + ": " + outcome + " after " + steps() + " steps, seed " + seed;
    }
}
