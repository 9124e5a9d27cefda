package nqueens.internal.bitboard;

import static nqueens.internal.bitboard.RowMasks.COLUMN_MASK;
import static nqueens.internal.bitboard.RowMasks.MOST_ROWS;
import static nqueens.internal.bitboard.RowMasks.ROW_SHIFT;

import java.util.Arrays;

/**
 * Picks the row or column to branch on by looking one move ahead, in time proportional to the open squares.
 *
 * <p>Closing a square <b>hurts</b> its row and its column, and the more so the fewer squares they have. A queen's
 * <b>impact</b> is the hurt of all that it attacks, and the tree below it shrinks about exponentially with that. The best
 * line is the one whose queens' trees add up to the least.
 */
final class LookAhead {
    /** How often a unit of impact halves a tree. Anything from 0.5 to 0.7 does about as well. */
    private static final float HALVINGS = 0.65f;

    /** The hurt to a line, by how many squares it has. */
    private static final float[] HURT = new float[MOST_ROWS + 1];

    static {
        for (int squares = 2; squares < HURT.length; squares++) {
            HURT[squares] = 4f / (squares * squares);
        }
        HURT[1] = 1;
    }

    private final RowMasks board;

    /** For each open square: its row's place, times 64, plus its column; its diagonals; and its hurt. */
    private final int[] open;

    private final int[] rising;
    private final int[] falling;
    private final float[] hurt;

    /** Lines are numbered as in {@link BitboardSearch}: places, and then columns. */
    private final int[] squaresOn = new int[2 * MOST_ROWS];

    private final float[] onLine = new float[2 * MOST_ROWS];
    private final float[] treeOf = new float[2 * MOST_ROWS];
    private final float[] onDiagonal;
    private int squares;

    LookAhead(RowMasks board) {
        this.board = board;
        open = new int[board.rows * board.rows];
        rising = new int[open.length];
        falling = new int[open.length];
        hurt = new float[open.length];
        onDiagonal = new float[board.diagonals];
    }

    /** How many the last call weighed. */
    int squares() {
        return squares;
    }

    int bestLine(int[] rows, long[] masks, int left) {
        listSquares(rows, masks, left);
        addUpHurts();
        addUpTrees();
        int best = 0;
        for (int line = 1; line < treeOf.length; line++) {
            if (squaresOn[line] > 0 && treeOf[line] < treeOf[best]) {
                best = line;
            }
        }
        return best;
    }

    private void listSquares(int[] rows, long[] masks, int left) {
        Arrays.fill(squaresOn, 0);
        int found = 0;
        for (int place = 0; place < left; place++) {
            long mask = masks[(left << ROW_SHIFT) + place];
            int row = rows[(left << ROW_SHIFT) + place];
            squaresOn[place] = Long.bitCount(mask);
            for (; mask != 0; mask &= mask - 1) {
                int column = Long.numberOfTrailingZeros(mask);
                squaresOn[MOST_ROWS + column]++;
                rising[found] = board.rising[RowMasks.square(row, column)];
                falling[found] = board.falling[RowMasks.square(row, column)];
                open[found++] = RowMasks.square(place, column);
            }
        }
        squares = found;
    }

    /** A queen's own row and column need nothing more, so they are not hurt by what it closes on them. */
    private void addUpHurts() {
        Arrays.fill(onLine, 0);
        Arrays.fill(onDiagonal, 0);
        for (int i = 0; i < squares; i++) {
            int row = open[i] >>> ROW_SHIFT;
            int column = MOST_ROWS + (open[i] & COLUMN_MASK);
            float toRow = HURT[squaresOn[row]];
            float toColumn = HURT[squaresOn[column]];
            hurt[i] = toRow + toColumn;
            onLine[row] += toColumn;
            onLine[column] += toRow;
            onDiagonal[rising[i]] += hurt[i];
            onDiagonal[falling[i]] += hurt[i];
        }
    }

    private void addUpTrees() {
        Arrays.fill(treeOf, 0);
        for (int i = 0; i < squares; i++) {
            int row = open[i] >>> ROW_SHIFT;
            int column = MOST_ROWS + (open[i] & COLUMN_MASK);
            float impact = onLine[row] + onLine[column] + onDiagonal[rising[i]] + onDiagonal[falling[i]] - 3 * hurt[i];
            float tree = halved(HALVINGS * impact);
            treeOf[row] += tree;
            treeOf[column] += tree;
        }
    }

    /** 2 to the power of minus so many, to within 7%: the number is written straight into a float's exponent. */
    private static float halved(float times) {
        return Float.intBitsToFloat(Math.max(1, (int) ((127 - times) * (1 << 23))));
    }
}
