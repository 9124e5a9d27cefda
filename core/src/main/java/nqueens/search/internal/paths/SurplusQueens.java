package nqueens.search.internal.paths;

import nqueens.Board;

/**
 * A lower bound on the moves from a board to a solution. Of k queens on one line, k - 1 must move. No queen is on two
 * lines of one direction, so these surpluses add up; the bound is the largest sum of the three directions.
 */
public final class SurplusQueens {
    private static final int DIRECTIONS = 3;

    private final Board board;
    private final int[][] queensOn;
    private final int[] surplus = new int[DIRECTIONS];

    public SurplusQueens(Board board) {
        this.board = board;
        queensOn = new int[DIRECTIONS][2 * board.size()];
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            for (int row = 0; row < board.size(); row++) {
                if (queensOn[direction][line(direction, row, board.column(row))]++ > 0) {
                    surplus[direction]++;
                }
            }
        }
    }

    /** The bound once a row's queen has moved to a column, which may be its own. O(1). */
    public int after(int row, int column) {
        int largest = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int from = line(direction, row, board.column(row));
            int to = line(direction, row, column);
            int eased = from != to && queensOn[direction][from] > 1 ? 1 : 0;
            int crowded = from != to && queensOn[direction][to] > 0 ? 1 : 0;
            largest = Math.max(largest, surplus[direction] - eased + crowded);
        }
        return largest;
    }

    /** A column, a rising diagonal or a falling one. */
    private int line(int direction, int row, int column) {
        return switch (direction) {
            case 0 -> column;
            case 1 -> column + row;
            default -> column - row + board.size();
        };
    }
}
