package nqueens.search;

import java.util.Optional;
import nqueens.Puzzle;

/**
 * Backtracking (Russell and Norvig, 3rd edition, figure 6.5, with no heuristics and no inference): fills the rows from
 * the top, trying each safe square from left to right, and takes a queen back when the rows below it cannot be filled.
 * Solutions come in ascending order. Exponential time, O(n) memory.
 */
public record Backtracking() implements ExhaustiveSearch {
    @Override
    public void search(Run run) {
        fillFrom(0, new PartialBoard(run), run);
    }

    static void fillFrom(int row, PartialBoard board, Run run) {
        int n = run.size();
        if (row == n) {
            run.found(board.solution());
            return;
        }
        for (int column = board.nextSafeColumn(row, 0); column < n; column = board.nextSafeColumn(row, column + 1)) {
            board.place(row, column);
            fillFrom(row + 1, board, run);
            board.lift(row);
        }
        run.because(Reason.RanOut.row(row));
    }

    @Override
    public boolean listsInOrder(Puzzle puzzle) {
        return true;
    }

    @Override
    public Optional<String> warning(int n, boolean all) {
        return SearchSpace.ofBacktracking(name(), n, all);
    }
}
