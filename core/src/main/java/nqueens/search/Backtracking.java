package nqueens.search;

import java.util.Optional;

/**
 * Recursive descent: fills the rows from the top, trying each safe square from left to right, and takes a queen back
 * when the rows below it cannot be filled. Solutions come in ascending order. Exponential time, O(n) memory.
 */
public record Backtracking() implements ExhaustiveSearch {
    @Override
    public void search(Run run) {
        fillFrom(0, new PartialBoard(run.size()), run);
    }

    private static void fillFrom(int row, PartialBoard board, Run run) {
        int n = run.size();
        if (row == n) {
            run.found(board.columns);
            return;
        }
        run.evaluated(n);
        for (int column = 0; column < n; column++) {
            if (board.isSafe(row, column) && run.puzzle().allows(row, column)) {
                run.place(row, column);
                board.place(row, column);
                fillFrom(row + 1, board, run);
                board.lift(row);
                run.lift(row, column);
            }
        }
    }

    @Override
    public Optional<String> warning(int n, boolean all) {
        return n < (all ? 17 : 34) ? Optional.empty() : Optional.of(SearchSpace.warning(name(), "prunes", n));
    }
}
