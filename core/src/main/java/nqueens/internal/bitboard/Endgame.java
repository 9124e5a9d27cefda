package nqueens.internal.bitboard;

import static nqueens.internal.bitboard.RowMasks.ROW_SHIFT;

/**
 * Counts the completions of a position that has at most 64 open squares, all in one long. Not thread-safe.
 *
 * <p>The squares are numbered row by row, so each row is a <b>field</b> of bits. A queen is then one AND, and one addition
 * tests every row for a square.
 */
final class Endgame {
    static final int MOST_SQUARES = Long.SIZE;

    private static final long WORK_FOR_A_SQUARE = 4;
    private static final long WORK_FOR_A_QUEEN = 4;

    private final RowMasks board;

    /** For each square: its field, the squares that it leaves in peace, and which square of the board it is. */
    private final long[] field = new long[MOST_SQUARES];

    private final long[] safe = new long[MOST_SQUARES];
    private final int[] onBoard = new int[MOST_SQUARES];

    /** The squares on each line. Between counts they are all 0. */
    private final long[] onColumn = new long[RowMasks.MOST_ROWS];

    private final long[] onDiagonal;

    /** Every bit of every field but its top one. */
    private long belowTops;

    private long work;

    Endgame(RowMasks board) {
        this.board = board;
        onDiagonal = new long[board.diagonals];
    }

    /** What the last count cost, in the units of {@link BitboardSearch#work}. */
    long work() {
        return work;
    }

    /** The rows are those of a height of the search. Each must have an open square. */
    long count(int[] rows, long[] masks, int left) {
        int squares = 0;
        long bottoms = 0;
        long tops = 0;
        for (int at = left << ROW_SHIFT; at < (left << ROW_SHIFT) + left; at++) {
            long own = -1L >>> -Long.bitCount(masks[at]) << squares;
            bottoms |= 1L << squares;
            tops |= Long.highestOneBit(own);
            for (long mask = masks[at]; mask != 0; mask &= mask - 1, squares++) {
                int square = RowMasks.square(rows[at], Long.numberOfTrailingZeros(mask));
                field[squares] = own;
                onBoard[squares] = square;
                onColumn[square & RowMasks.COLUMN_MASK] |= 1L << squares;
                onDiagonal[board.rising[square]] |= 1L << squares;
                onDiagonal[board.falling[square]] |= 1L << squares;
            }
        }
        findSafeSquares(squares);
        long all = -1L >>> -squares;
        belowTops = all & ~tops;
        work = WORK_FOR_A_SQUARE * squares;
        return count(all, bottoms, tops);
    }

    private void findSafeSquares(int squares) {
        for (int i = 0; i < squares; i++) {
            int square = onBoard[i];
            safe[i] = ~(field[i]
                    | onColumn[square & RowMasks.COLUMN_MASK]
                    | onDiagonal[board.rising[square]]
                    | onDiagonal[board.falling[square]]);
        }
        for (int i = 0; i < squares; i++) {
            int square = onBoard[i];
            onColumn[square & RowMasks.COLUMN_MASK] = 0;
            onDiagonal[board.rising[square]] = 0;
            onDiagonal[board.falling[square]] = 0;
        }
    }

    /** {@code bottoms} and {@code tops} have the end bits of the rows that are left, each of which has an open square. */
    private long count(long open, long bottoms, long tops) {
        long total = 0;
        while ((tops & (tops - 1)) != 0) {
            long row = tightestRow(open, bottoms, tops);
            bottoms &= ~row;
            tops &= ~row;
            long options = open & row;
            for (; (options & (options - 1)) != 0; options &= options - 1) {
                long rest = open & safe[Long.numberOfTrailingZeros(options)];
                work += WORK_FOR_A_QUEEN;
                if (emptyAmong(tops, rest) == 0) {
                    total += count(rest, bottoms, tops);
                }
            }
            // The last option needs no call.
            open &= safe[Long.numberOfTrailingZeros(options)];
            work += WORK_FOR_A_QUEEN;
            if (emptyAmong(tops, open) != 0) {
                return total;
            }
        }
        return total + Long.bitCount(open);
    }

    /** A row with one square, or else two, or else any. Subtracting the bottoms clears each field's lowest square. */
    private long tightestRow(long open, long bottoms, long tops) {
        long lessOne = open & (open - bottoms);
        long withOne = emptyAmong(tops, lessOne);
        long withTwo = emptyAmong(tops, lessOne & (lessOne - bottoms));
        return field[Long.numberOfTrailingZeros(withOne != 0 ? withOne : withTwo != 0 ? withTwo : tops)];
    }

    /** Those of the tops whose fields have none of these squares. Any square below a top carries into it. */
    private long emptyAmong(long tops, long squares) {
        return tops & ~(((squares & belowTops) + belowTops) | squares);
    }
}
