package nqueens;

import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import nqueens.count.ColourSplit;
import nqueens.internal.counters.Counters;
import nqueens.notation.BoardReader;
import nqueens.search.Auto;
import nqueens.search.Request;
import nqueens.search.Result;

/**
 * The common jobs, one line each, by the fastest method that fits.
 *
 * <pre>{@code
 * Queens.solve(8).orElseThrow();            // a Board
 * Queens.count(16);                         // 14772512
 * Queens.read("43254323").attackingPairs(); // 17
 * }</pre>
 *
 * If the thread is interrupted, these throw {@link CancellationException}.
 */
public final class Queens {
    private Queens() {}

    /** A solution, or nothing if there is none. */
    public static Optional<Board> solve(int n) {
        return solve(Puzzle.of(n));
    }

    /**
     * A solution of a puzzle, or nothing if there is none.
     *
     * @throws CancellationException also if the search gives up, as it may with over 10,000 empty rows
     */
    public static Optional<Board> solve(Puzzle puzzle) {
        Result result = new Auto().solve(Request.of(puzzle));
        if (!result.outcome().isDefinite()) {
            throw new CancellationException(
                    result.outcome() == Outcome.CANCELLED
                            ? "the search was interrupted"
                            : "the search gave up, which does not show that there is no solution");
        }
        return result.board();
    }

    /** The number of solutions, counted on all cores. */
    public static BigInteger count(int n) {
        return count(Puzzle.of(n));
    }

    /** The number of a puzzle's solutions, counted on all cores if it has at most 64 empty rows. */
    public static BigInteger count(Puzzle puzzle) {
        return Counters.count(puzzle, ColourSplit.MAX_SIZE, counter -> {})
                .orElseThrow(() -> new CancellationException("the count was interrupted"));
    }

    /** A board in any notation. One that is written by columns comes back transposed, so that its list is the same. */
    public static Board read(String text) {
        return new BoardReader().forBoards().read(text).board();
    }
}
