package nqueens.search;

import java.util.function.LongConsumer;
import nqueens.Outcome;
import nqueens.internal.puzzle.Candidates;
import nqueens.search.internal.run.RunEnded;

/**
 * Exact-cover's first stage alone, for a puzzle too large for the rest. It looks for a {@link Shortage} for some
 * seconds, and is otherwise stuck.
 */
record ShortageCheck() implements ExhaustiveSearch {
    private static final long MOST_SQUARES = 200_000_000;

    @Override
    public void search(Run run) {
        long[] squares = {0};
        LongConsumer work = amount -> {
            run.work(amount);
            squares[0] += amount;
            if (squares[0] > MOST_SQUARES) {
                throw new RunEnded(Outcome.STUCK);
            }
        };
        run.provedBy(Shortages.in(new Candidates(run.puzzle()), work).orElseThrow(() -> new RunEnded(Outcome.STUCK)));
    }

    @Override
    public String name() {
        return new ExactCover().name();
    }

    @Override
    public int maxSize() {
        return 1_000_000;
    }

    /** The empty lines, and the tables of a matching. */
    @Override
    public long bytesNeeded(int n) {
        return 40L * n;
    }
}
