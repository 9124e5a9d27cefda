package nqueens.internal.bitboard;

import java.util.Arrays;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.internal.puzzle.Candidates;
import nqueens.internal.puzzle.Matching;
import nqueens.internal.puzzle.Ranks;
import org.jspecify.annotations.Nullable;

/**
 * What is left of a puzzle with at most 64 empty rows, whatever its size. The empty rows and columns are numbered from
 * 0, a row's open squares are the bits of a long, and a square is {@code row * 64 + column}. Immutable; 2 MB at most.
 */
public final class RowMasks {
    public static final int MOST_ROWS = Long.SIZE;

    static final int ROW_SHIFT = 6;
    static final int COLUMN_MASK = MOST_ROWS - 1;

    public final int rows;

    /** For each square, the numbers of its two diagonals. They are below {@link #diagonals}. */
    final int[] rising;

    final int[] falling;
    final int diagonals;

    /** At {@link #startOfSafe}, for each row: the columns that a queen on a square leaves in peace. */
    final long[] safe;

    private final long[] open;
    private final int[] emptyRows;
    private final int[] emptyColumns;

    public RowMasks(Puzzle puzzle) {
        Candidates candidates = new Candidates(puzzle);
        boolean hopeless = Candidates.isContradictory(puzzle);
        // Fixed queens that break the puzzle leave, in effect, one row with no square.
        emptyRows = hopeless ? new int[1] : candidates.emptyRows();
        emptyColumns = hopeless ? new int[1] : candidates.emptyColumns();
        rows = emptyRows.length;
        open = new long[rows];
        rising = new int[rows << ROW_SHIFT];
        falling = new int[rows << ROW_SHIFT];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < rows; column++) {
                if (!hopeless && candidates.isPossible(emptyRows[row], emptyColumns[column])) {
                    open[row] |= 1L << column;
                }
                rising[square(row, column)] = emptyRows[row] + emptyColumns[column];
                falling[square(row, column)] = emptyRows[row] - emptyColumns[column];
            }
        }
        diagonals = Ranks.renumber(falling, Ranks.renumber(rising, 0));
        safe = safeColumns();
    }

    public static boolean fits(Puzzle puzzle) {
        return puzzle.size() - puzzle.queens().size() <= MOST_ROWS;
    }

    public static int square(int row, int column) {
        return row << ROW_SHIFT | column;
    }

    public static int rowOf(int square) {
        return square >>> ROW_SHIFT;
    }

    public static int columnOf(int square) {
        return square & COLUMN_MASK;
    }

    /** The columns of another row that a queen on an open square leaves in peace. */
    public long safeFrom(int row, int column, int otherRow) {
        return safe[startOfSafe(row, column) + otherRow];
    }

    /** The open squares of a row that none of these queens, on other rows, attacks. */
    public long safeFrom(int[] queens, int row) {
        long columns = open[row];
        for (int queen : queens) {
            columns &= safeFrom(rowOf(queen), columnOf(queen), row);
        }
        return columns;
    }

    /** The square of the whole board that one of these is. */
    Square onBoard(int square) {
        return new Square(emptyRows[rowOf(square)], emptyColumns[square & COLUMN_MASK]);
    }

    /** Whether these rows, with these open squares, have too few columns or diagonals between them. */
    boolean hasShortage(int[] someRows, long[] masks, int from, int count) {
        for (int[] lineOf : new int[][] {null, rising, falling}) {
            // Line i tries its place i first. Those squares would share a falling diagonal, so there the places run
            // backwards.
            boolean isBackwards = lineOf == falling;
            Matching.Crossings crossings = (i, place) ->
                    crossing(someRows[from + i], masks[from + i], isBackwards ? rows - 1 - place : place, lineOf);
            if (Matching.shortLines(count, rows, Math.max(rows, diagonals), crossings).length > 0) {
                return true;
            }
        }
        return false;
    }

    /** The line through a square, if it is open; with no table, its column. */
    private static int crossing(int row, long openColumns, int column, int @Nullable [] lineOf) {
        if ((openColumns >>> column & 1) == 0) {
            return Matching.NONE;
        }
        return lineOf == null ? column : lineOf[square(row, column)];
    }

    int startOfSafe(int row, int column) {
        return (row * rows + column) * rows;
    }

    private long[] safeColumns() {
        long[] table = new long[rows * rows * rows];
        long[] onDiagonal = new long[diagonals];
        for (int other = 0; other < rows; other++) {
            Arrays.fill(onDiagonal, 0);
            for (int column = 0; column < rows; column++) {
                onDiagonal[rising[square(other, column)]] = 1L << column;
                onDiagonal[falling[square(other, column)]] = 1L << column;
            }
            for (int row = 0; row < rows; row++) {
                for (long rest = open[row]; rest != 0; rest &= rest - 1) {
                    int column = Long.numberOfTrailingZeros(rest);
                    int square = square(row, column);
                    table[startOfSafe(row, column) + other] =
                            ~(1L << column | onDiagonal[rising[square]] | onDiagonal[falling[square]]);
                }
            }
        }
        return table;
    }
}
