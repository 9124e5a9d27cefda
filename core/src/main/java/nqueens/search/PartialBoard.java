package nqueens.search;

import java.util.Arrays;

/** Queens on some of the rows, none attacking another. Every operation is O(1). */
final class PartialBoard {
    private static final int EMPTY = -1;

    final int[] columns;
    private final int n;
    private final boolean[] columnTaken;
    private final boolean[] risingTaken;
    private final boolean[] fallingTaken;

    PartialBoard(int n) {
        this.n = n;
        columns = new int[n];
        Arrays.fill(columns, EMPTY);
        columnTaken = new boolean[n];
        risingTaken = new boolean[2 * n - 1];
        fallingTaken = new boolean[2 * n - 1];
    }

    boolean isEmpty(int row) {
        return columns[row] == EMPTY;
    }

    boolean isSafe(int row, int column) {
        return !(columnTaken[column] || risingTaken[row + column] || fallingTaken[column - row + n - 1]);
    }

    void place(int row, int column) {
        columns[row] = column;
        mark(row, column, true);
    }

    void lift(int row) {
        mark(row, columns[row], false);
        columns[row] = EMPTY;
    }

    private void mark(int row, int column, boolean taken) {
        columnTaken[column] = taken;
        risingTaken[row + column] = taken;
        fallingTaken[column - row + n - 1] = taken;
    }
}
