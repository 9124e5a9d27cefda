package nqueens.internal.puzzle;

import java.util.Arrays;
import java.util.BitSet;
import nqueens.Puzzle;
import nqueens.Square;

/** What is left of a puzzle once its fixed queens stand: the empty rows and columns, and the squares still possible. */
public final class Candidates {
    private final Puzzle puzzle;
    private final boolean hasClosedSquares;
    private final int[] rows;
    private final int[] columns;
    private final int n;

    /** A bit for each diagonal of a fixed queen: the rising ones, and from 2n the falling ones. */
    private final long[] taken;

    public Candidates(Puzzle puzzle) {
        this.puzzle = puzzle;
        n = puzzle.size();
        taken = new long[n / 16 + 1];
        BitSet takenRows = new BitSet(n);
        BitSet takenColumns = new BitSet(n);
        for (Square queen : puzzle.queens()) {
            takenRows.set(queen.row());
            takenColumns.set(queen.column());
            long rising = (long) queen.row() + queen.column();
            long falling = 3L * n + queen.row() - queen.column();
            taken[(int) (rising >>> 6)] |= 1L << rising;
            taken[(int) (falling >>> 6)] |= 1L << falling;
        }
        rows = allBut(takenRows, n);
        columns = allBut(takenColumns, n);
        hasClosedSquares = puzzle.hasClosedSquares();
    }

    /** It uses a loop, as most puzzles are settled before the JIT would have compiled a stream. */
    private static int[] allBut(BitSet taken, int n) {
        int[] others = new int[n - taken.cardinality()];
        for (int i = 0, line = -1; i < others.length; i++) {
            line = taken.nextClearBit(line + 1);
            others[i] = line;
        }
        return others;
    }

    /** Whether the fixed queens alone already break the puzzle. */
    public static boolean isContradictory(Puzzle puzzle) {
        return !puzzle.isPlain()
                && (puzzle.clash().isPresent()
                        || !puzzle.closedAmong(puzzle.queens()).isEmpty());
    }

    public int size() {
        return n;
    }

    public int[] emptyRows() {
        return rows.clone();
    }

    public int[] emptyColumns() {
        return columns.clone();
    }

    /** The columns in which an empty row may have its queen, ascending. */
    public int[] columnsOf(int row) {
        int[] possible = new int[columns.length];
        int found = 0;
        for (int column : columns) {
            if (isPossible(row, column)) {
                possible[found++] = column;
            }
        }
        return Arrays.copyOf(possible, found);
    }

    /** Of a square in an empty row and an empty column. */
    public boolean isPossible(int row, int column) {
        long rising = (long) row + column;
        long falling = 3L * n + row - column;
        long attacked = (taken[(int) (rising >>> 6)] >>> rising) | (taken[(int) (falling >>> 6)] >>> falling);
        return (attacked & 1) == 0 && (!hasClosedSquares || puzzle.isOpen(row, column));
    }
}
