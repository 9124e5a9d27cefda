package nqueens.search;

import java.util.Optional;
import java.util.function.Predicate;
import nqueens.Board;

/** Hands each request to the fastest search that fits it. It never gets stuck, and the result names its choice. */
public record Auto() implements ExhaustiveSearch {
    /** Up to here backtracking takes microseconds, and gives the solution that books print. */
    private static final int SMALL = 13;

    @Override
    public Result solve(Request request) {
        boolean small = request.puzzle.size() <= SMALL && request.start == null;
        Search search = small ? new Backtracking() : new HillClimbing(100, UNLIMITED, HillClimbing.Ties.RANDOM);
        return search.solve(request);
    }

    /** Visits every solution. {@code nqueens.count} counts a plain board far faster. */
    @Override
    public Result count(Request request) {
        return new Backtracking().count(request);
    }

    @Override
    public Result list(Request request, Predicate<Board> wantsMore) {
        return new Backtracking().list(request, wantsMore);
    }

    @Override
    public void search(Run run) {
        new Backtracking().search(run);
    }

    @Override
    public Optional<String> warning(int n, boolean all) {
        return all ? new Backtracking().warning(n, true) : Optional.empty();
    }

    @Override
    public boolean takesStart() {
        return true;
    }

    @Override
    public int maxSize() {
        return Board.MAX_SIZE;
    }
}
