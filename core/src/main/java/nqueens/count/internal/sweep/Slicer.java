package nqueens.count.internal.sweep;

import java.util.Arrays;
import nqueens.count.internal.geometry.Sets;
import nqueens.count.internal.geometry.SubBoard;

/** Turns the placements of one block into the masks of one sheet after another. */
final class Slicer {
    private static final int SQUARES_IN_ROW = 1 << Placements.COLUMN_BITS;

    private final SubBoard board;
    private final int[][] rowsOfLane;
    /** The rows in which any lane has a queen. */
    private final int[] rows;

    private final int lanes;
    private final int words;
    /** For each square, the placements that have a queen there. */
    private final long[] onSquare;

    private final long[] inUse;

    Slicer(SubBoard board, Group[] groups, int lanes) {
        this.board = board;
        rowsOfLane = new int[groups.length][];
        int anyRows = 0;
        for (int lane = 0; lane < groups.length; lane++) {
            rowsOfLane[lane] = groups[lane].source().rows;
            anyRows |= groups[lane].source().rowSet;
        }
        rows = Sets.members(anyRows);
        this.lanes = lanes;
        words = lanes / Long.BYTES;
        onSquare = new long[board.rows() * SQUARES_IN_ROW * words];
        inUse = new long[words];
    }

    void add(long placement, int lane, int slot) {
        // Widening splits a vector into its even and its odd bytes; this order undoes that.
        int position = (lane < lanes / 2 ? 2 * lane : 2 * lane - lanes + 1) * Sheets.PER_LANE + slot;
        int word = position / Long.SIZE;
        long bit = 1L << position;
        inUse[word] |= bit;
        long columns = placement;
        for (int row : rowsOfLane[lane]) {
            onSquare[(row * SQUARES_IN_ROW + ((int) columns & Placements.COLUMN_MASK)) * words + word] |= bit;
            columns >>>= Placements.COLUMN_BITS;
        }
    }

    /** The masks of what was added since the last call, as {@link Sheets#masks} holds them. */
    long[] finish() {
        long[] masks = new long[(1 + board.diagonals()) * words];
        for (int at = 0; at < masks.length; at += words) {
            System.arraycopy(inUse, 0, masks, at, words);
        }
        for (int row : rows) {
            for (int column = 0; column < board.columns(); column++) {
                int square = (row * SQUARES_IN_ROW + column) * words;
                clear(masks, (1 + board.rising(row, column)) * words, square);
                clear(masks, (1 + board.falling(row, column)) * words, square);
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
