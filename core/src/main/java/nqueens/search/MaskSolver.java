package nqueens.search;

import java.util.List;
import nqueens.Square;
import nqueens.internal.bitboard.BitboardSearch;
import nqueens.internal.bitboard.RowMasks;

/**
 * The fastest search for a hard puzzle with at most 64 empty rows. It has no chance in it and no restarts, and branches
 * where a queen does the most harm to the rest.
 *
 * <p>It keeps no record of its path, so its only steps are the queens of each solution. Its evaluations are its work.
 */
record MaskSolver() implements ExhaustiveSearch {
    private static final long WORK_BETWEEN_POLLS = 1 << 16;

    @Override
    public void search(Run run) {
        int[] columns = new int[run.size()];
        for (Square queen : run.puzzle().queens()) {
            columns[queen.row()] = queen.column();
        }
        run.startWithFixedQueens();
        BitboardSearch search = new BitboardSearch(new RowMasks(run.puzzle()));
        search.start();
        long reported = 0;
        long paid = 0;
        for (boolean ended = false; !ended; paid = search.work()) {
            ended = search.solutions() == reported && search.advanceToSolution(WORK_BETWEEN_POLLS);
            run.evaluated(search.work() - paid);
            if (search.solutions() > reported) {
                report(search.lastSolution(), columns, run);
                reported++;
            }
        }
    }

    private static void report(List<Square> queens, int[] columns, Run run) {
        for (Square queen : queens) {
            columns[queen.row()] = queen.column();
            run.place(queen.row(), queen.column());
        }
        run.found(columns);
        for (Square queen : queens) {
            run.lift(queen.row(), queen.column());
        }
    }

    @Override
    public String name() {
        return "bitboard";
    }

    @Override
    public int maxSize() {
        return RowMasks.MOST_ROWS;
    }

    @Override
    public boolean skipsFixedRows() {
        return true;
    }

    @Override
    public long bytesNeeded(int n) {
        return 8L * n;
    }
}
