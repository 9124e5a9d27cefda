package nqueens.search;

import java.util.Optional;
import java.util.function.Predicate;
import nqueens.Board;

/** Hands each request to the fastest search that fits it. It never gets stuck, and the result names its choice. */
public record Auto() implements ExhaustiveSearch {
    /** Up to here backtracking takes microseconds, and gives the solution that books print. */
    private static final int SMALL = 13;
    /** Up to here backtracking lists solutions the fastest; past it, its first ones are long in coming. */
    private static final int LISTABLE = 24;

    @Override
    public Result solve(Request request) {
        int n = request.puzzle.size();
        if (request.start != null) {
            return Algorithms.named("min-conflicts").search().solve(request);
        }
        return (n <= SMALL || !request.puzzle.isPlain() ? visitor(request) : new Swaps()).solve(request);
    }

    /** Visits every solution. {@code nqueens.count} counts a plain board far faster. */
    @Override
    public Result count(Request request) {
        return visitor(request).count(request);
    }

    @Override
    public Result list(Request request, Predicate<Board> wantsMore) {
        return visitor(request).list(request, wantsMore);
    }

    @Override
    public void search(Run run) {
        visitor(run.request()).search(run);
    }

    private static ExhaustiveSearch visitor(Request request) {
        boolean listable = request.puzzle.isPlain() && request.puzzle.size() <= LISTABLE;
        return listable ? new Backtracking() : new ForwardChecking();
    }

    @Override
    public Optional<String> warning(int n, boolean all) {
        return all ? visitor(Request.of(n)).warning(n, true) : Optional.empty();
    }

    @Override
    public boolean takesStart() {
        return true;
    }

    @Override
    public boolean usesChance() {
        return true;
    }

    @Override
    public int maxSize() {
        return Board.MAX_SIZE;
    }

    @Override
    public long bytesNeeded(int n) {
        return new Swaps().bytesNeeded(n);
    }
}
