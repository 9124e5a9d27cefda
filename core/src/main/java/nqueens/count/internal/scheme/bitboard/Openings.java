package nqueens.count.internal.scheme.bitboard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nqueens.internal.bitboard.RowMasks;

/**
 * Cuts a search into openings: a few queens each, such that every solution extends exactly one.
 *
 * <p><b>Frozen:</b> they are the tasks of stored checkpoints. So they use none of the search's own, changeable choices.
 */
final class Openings {
    private static final int ENOUGH = 2000;

    /** An opening leaves at least this many rows empty, so that counting a task costs more than saving it. */
    private static final int LEAST_LEFT = 8;

    private static final double FILLED = Double.POSITIVE_INFINITY;

    private Openings() {}

    static List<int[]> of(RowMasks board) {
        List<int[]> openings = List.of(new int[0]);
        for (int left = board.rows; left > LEAST_LEFT && openings.size() < ENOUGH; left--) {
            List<int[]> longer = new ArrayList<>();
            for (int[] opening : openings) {
                extend(board, opening, longer);
            }
            openings = longer;
        }
        return openings;
    }

    /** Adds a queen, in every way, to the empty row or column whose queens leave the other rows the least choice. */
    private static void extend(RowMasks board, int[] opening, List<int[]> longer) {
        long[] safe = new long[board.rows];
        // A weight for each row, and then each column. A line that has its queen is never the one that is chosen.
        double[] weights = new double[2 * board.rows];
        for (int queen : opening) {
            weights[RowMasks.rowOf(queen)] = FILLED;
            weights[board.rows + RowMasks.columnOf(queen)] = FILLED;
        }
        Arrays.setAll(safe, row -> weights[row] == FILLED ? 0 : board.safeFrom(opening, row));
        for (int row = 0; row < board.rows; row++) {
            for (long rest = safe[row]; rest != 0; rest &= rest - 1) {
                int column = Long.numberOfTrailingZeros(rest);
                double choices = 1;
                for (int other = 0; other < board.rows; other++) {
                    if (other != row && weights[other] != FILLED) {
                        choices *= Long.bitCount(safe[other] & board.safeFrom(row, column, other));
                    }
                }
                weights[row] += choices;
                weights[board.rows + column] += choices;
            }
        }
        int lightest = 0;
        for (int line = 1; line < weights.length; line++) {
            lightest = weights[line] < weights[lightest] ? line : lightest;
        }
        for (int place = 0; place < board.rows; place++) {
            int row = lightest < board.rows ? lightest : place;
            int column = lightest < board.rows ? place : lightest - board.rows;
            if ((safe[row] >>> column & 1) != 0) {
                int[] queens = Arrays.copyOf(opening, opening.length + 1);
                queens[opening.length] = RowMasks.square(row, column);
                longer.add(queens);
            }
        }
    }
}
