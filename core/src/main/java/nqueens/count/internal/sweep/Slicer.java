package nqueens.count.internal.sweep;

import java.util.Arrays;
import nqueens.count.internal.geometry.SubBoard;

/** RotationCounter placements into the masks of one sheet after another. */
final class Slicer {
    private static final int SQUARES_IN_ROW = 1 << Placements.COLUMN_BITS;

    private final SubBoard board;
    private final int[] rows;
    private final int lanes;
    private final int words;
    /** For each queen and column, the placements that have that queen there. */
    private final long[] onSquare;

    private final long[] inUse;

    Slicer(SubBoard board, int[] rows, int lanes) {
        this.board = board;
        this.rows = rows;
        this.lanes = lanes;
        words = lanes / Long.BYTES;
        onSquare = new long[rows.length * SQUARES_IN_ROW * words];
        inUse = new long[words];
    }

    void add(long placement, int lane, int slot) {
        // Widening splits a vector into its even and its odd bytes; this order undoes that.
        int position = (lane < lanes / 2 ? 2 * lane : 2 * lane - lanes + 1) * Sheets.PER_LANE + slot;
        int word = position / Long.SIZE;
        long bit = 1L << position;
        inUse[word] |= bit;
        long columns = placement;
        for (int queen = 0; queen < rows.length; queen++, columns >>>= Placements.COLUMN_BITS) {
            onSquare[(queen * SQUARES_IN_ROW + ((int) columns & Placements.COLUMN_MASK)) * words + word] |= bit;
        }
    }

    /** The masks of what was added since the last call, as {@link Sheets#masks} holds them. */
    long[] finish() {
        long[] masks = new long[(1 + board.diagonals()) * words];
        for (int at = 0; at < masks.length; at += words) {
            System.arraycopy(inUse, 0, masks, at, words);
        }
        for (int queen = 0; queen < rows.length; queen++) {
            for (int column = 0; column < board.columns(); column++) {
                int square = (queen * SQUARES_IN_ROW + column) * words;
                clear(masks, (1 + board.rising(rows[queen], column)) * words, square);
                clear(masks, (1 + board.falling(rows[queen], column)) * words, square);
            }
        }
        Arrays.fill(onSquare, 0);
        Arrays.fill(inUse, 0);
        return masks;
    }

    private void clear(long[] masks, int diagonal, int square) {
        for (int word = 0; word < words; word++) {
            masks[diagonal + word] &= ~onSquare[square + word];
        }
    }
}
