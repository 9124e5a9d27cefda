package nqueens.search;

import java.util.Arrays;
import nqueens.Board;

/**
 * For huge boards: fills the rows in turn, each with a random unused column whose diagonals are free. The last few rows
 * find none, and swap columns with a random earlier queen. Each seed gives another solution. It takes O(n) expected time
 * and under 5n bytes. {@link BulkPlacer} does the same for most of a large board, without the cache misses.
 */
public record Swaps() implements Search {
    private static final int GREEDY_TRIES = 100;
    private static final int MOST_SWAP_TRIES = 1_000_000;

    @Override
    public void search(Run run) {
        int[] columns = new int[run.size()];
        while (!fill(columns, run)) {
            run.restartEmpty();
        }
        run.found(Board.adopt(columns));
    }

    /** Rows above the one at hand hold their queens' columns, and the rest hold the unused columns. */
    private static boolean fill(int[] columns, Run run) {
        Diagonals diagonals = new Diagonals(columns.length);
        int first = 0;
        if (columns.length >= BulkPlacer.LEAST_SIZE) {
            first = new BulkPlacer(columns, diagonals, run).fillMostRows();
        } else {
            Arrays.setAll(columns, row -> row);
        }
        for (int row = first; row < columns.length; row++) {
            if (!diagonals.drawFreeColumn(columns, row, GREEDY_TRIES, run) && !swap(columns, row, diagonals, run)) {
                return false;
            }
            run.place(row, columns[row]);
            diagonals.take(row, columns[row]);
        }
        return true;
    }

    /** Looks for an earlier queen that can take this row's column, and whose own column suits this row. */
    private static boolean swap(int[] columns, int row, Diagonals diagonals, Run run) {
        for (long tries = Math.min(MOST_SWAP_TRIES, 4L * row); tries > 0; tries--) {
            run.evaluated(2);
            int other = run.random().nextInt(row);
            int theirs = columns[other];
            int ours = columns[row];
            boolean wouldAttack = Math.abs(ours - theirs) == row - other;
            if (diagonals.areFree(row, theirs) && diagonals.areFree(other, ours) && !wouldAttack) {
                run.shift(other, theirs, ours);
                diagonals.release(other, theirs);
                diagonals.take(other, ours);
                columns[other] = ours;
                columns[row] = theirs;
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean takesStart() {
        return false;
    }

    @Override
    public int maxSize() {
        return Board.MAX_SIZE;
    }

    /** The columns, and five bits a queen for the search, or later for the check. */
    @Override
    public long bytesNeeded(int n) {
        return 4L * n + 5L * n / 8;
    }
}
