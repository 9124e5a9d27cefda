package nqueens.search.internal.cover;

import java.util.Arrays;
import java.util.function.LongConsumer;
import nqueens.NotEnoughMemoryException;
import nqueens.internal.puzzle.Candidates;
import nqueens.internal.puzzle.Ranks;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle as exact cover: its possible squares, numbered, and the lines through them. The first lines are the empty
 * rows and columns, which need exactly one queen; the rest are the diagonals, which take at most one.
 */
public final class CoverLines {
    static final int PER_SQUARE = 4;

    /** Up to so many squares, each gets a bitset of those that it attacks: 8 MB at most. */
    private static final int MOST_WITH_TABLE = 8192;

    /** Up to this size, numbering every diagonal is quicker than picking out those in use. */
    private static final int SMALL_BOARD = 256;

    public static final int BYTES_PER_SQUARE = 40;

    final int squares;
    final int words;
    /** How many lines need a queen. */
    public final int required;
    /** For each square: its row's line, its column's line, and its two diagonals. */
    final int[] ofSquare;

    final int[][] squaresOn;
    /** For each square, {@link #words} words of the squares that it attacks; null on a large board. */
    final long @Nullable [] attacks;

    /** The empty rows and columns of the board, ascending. */
    public final int[] rows;

    public final int[] columns;

    /** It tells {@code work} how much it does, so that a run can end meanwhile. */
    public CoverLines(Candidates candidates, LongConsumer work) {
        int n = candidates.size();
        rows = candidates.emptyRows();
        columns = candidates.emptyColumns();
        required = rows.length + columns.length;
        long count = 0;
        for (int row : rows) {
            work.accept(columns.length);
            count += candidates.columnsOf(row).length;
        }
        NotEnoughMemoryException.require(BYTES_PER_SQUARE * count, "exact-cover on " + count + " open squares");
        squares = (int) count;
        words = (squares + Long.SIZE - 1) / Long.SIZE;
        ofSquare = linesOfSquares(candidates, n, work);
        squaresOn = squaresOnLines(n <= Math.max(squares / 4, SMALL_BOARD) ? required + 4 * n : renumberDiagonals());
        attacks = squares <= MOST_WITH_TABLE ? attackTable() : null;
    }

    public int row(int square) {
        return rows[ofSquare[PER_SQUARE * square]];
    }

    public int column(int square) {
        return columns[ofSquare[PER_SQUARE * square + 1] - rows.length];
    }

    /** Whether a line that needs a queen is a row; if not, it is a column. */
    public boolean isRow(int line) {
        return line < rows.length;
    }

    /** The row or column of the board that such a line is. */
    public int onBoard(int line) {
        return isRow(line) ? rows[line] : columns[line - rows.length];
    }

    /** The number of the square in an empty row and column, or -1 if the puzzle closes it. */
    int square(int row, int column) {
        int[] inRow = squaresOn[Arrays.binarySearch(rows, row)];
        int low = 0;
        for (int high = inRow.length - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (column(inRow[middle]) < column) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return inRow.length > 0 && column(inRow[low]) == column ? inRow[low] : -1;
    }

    private int[] linesOfSquares(Candidates candidates, int n, LongConsumer work) {
        int[] lineOfColumn = new int[n];
        for (int i = 0; i < columns.length; i++) {
            lineOfColumn[columns[i]] = rows.length + i;
        }
        int[] lines = new int[PER_SQUARE * squares];
        for (int i = 0, at = 0; i < rows.length; i++) {
            work.accept(columns.length);
            for (int column : candidates.columnsOf(rows[i])) {
                lines[at++] = i;
                lines[at++] = lineOfColumn[column];
                lines[at++] = required + rows[i] + column;
                lines[at++] = required + 3 * n + rows[i] - column;
            }
        }
        return lines;
    }

    /** On a nearly full board most diagonals have no open square, and need no number. Returns how many lines there are. */
    private int renumberDiagonals() {
        int[] diagonals = new int[2 * squares];
        Arrays.setAll(diagonals, i -> ofSquare[PER_SQUARE * (i / 2) + 2 + i % 2]);
        int lineCount = Ranks.renumber(diagonals, required);
        for (int i = 0; i < diagonals.length; i++) {
            ofSquare[PER_SQUARE * (i / 2) + 2 + i % 2] = diagonals[i];
        }
        return lineCount;
    }

    private int[][] squaresOnLines(int lineCount) {
        int[] sizes = new int[lineCount];
        for (int line : ofSquare) {
            sizes[line]++;
        }
        int[][] on = new int[lineCount][];
        Arrays.setAll(on, line -> new int[sizes[line]]);
        for (int at = ofSquare.length - 1; at >= 0; at--) {
            on[ofSquare[at]][--sizes[ofSquare[at]]] = at / PER_SQUARE;
        }
        return on;
    }

    private long[] attackTable() {
        long[] table = new long[squares * words];
        for (int[] line : squaresOn) {
            for (int from : line) {
                for (int to : line) {
                    table[from * words + to / Long.SIZE] |= from == to ? 0 : 1L << to;
                }
            }
        }
        return table;
    }
}
