package nqueens.search;

import nqueens.Board;

/**
 * A board to work on: it counts the queens on every column and diagonal, so that h, a successor's h and a move each
 * cost O(1). It takes 24n bytes.
 */
public final class Position {
    private final int n;
    private final int[] columns;
    private final int[] onColumn;
    private final int[] onRising;
    private final int[] onFalling;
    private long attackingPairs;

    public Position(Board board) {
        this(board.columns());
    }

    /** Keeps the array. */
    Position(int[] columns) {
        n = columns.length;
        this.columns = columns;
        onColumn = new int[n];
        onRising = new int[2 * n - 1];
        onFalling = new int[2 * n - 1];
        for (int row = 0; row < n; row++) {
            attackingPairs += queensOnLines(row, columns[row]);
            add(row, columns[row], 1);
        }
    }

    public int size() {
        return n;
    }

    public int column(int row) {
        return columns[row];
    }

    /** h: how many pairs of queens attack each other. */
    public long attackingPairs() {
        return attackingPairs;
    }

    /** How many other queens attack the queen of this row. */
    public int conflicts(int row) {
        return queensOnLines(row, columns[row]) - 3;
    }

    /** How many queens would attack this row's queen on that column. */
    public int conflicts(int row, int column) {
        return column == columns[row] ? conflicts(row) : queensOnLines(row, column);
    }

    /** The h of the successor in which this row's queen has moved to that column. */
    public long attackingPairsAfter(int row, int column) {
        return attackingPairs - conflicts(row) + conflicts(row, column);
    }

    public Board board() {
        return Board.of(columns);
    }

    /** A copy of each row's column. */
    public int[] columns() {
        return columns.clone();
    }

    /** Searches move through {@link Run#move}, which counts the step. */
    void move(int row, int column) {
        attackingPairs = attackingPairsAfter(row, column);
        add(row, columns[row], -1);
        columns[row] = column;
        add(row, column, 1);
    }

    private int queensOnLines(int row, int column) {
        return onColumn[column] + onRising[row + column] + onFalling[column - row + n - 1];
    }

    private void add(int row, int column, int queens) {
        onColumn[column] += queens;
        onRising[row + column] += queens;
        onFalling[column - row + n - 1] += queens;
    }
}
