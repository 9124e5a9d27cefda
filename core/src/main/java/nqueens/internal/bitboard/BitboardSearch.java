package nqueens.internal.bitboard;

import static nqueens.internal.bitboard.RowMasks.COLUMN_MASK;
import static nqueens.internal.bitboard.RowMasks.MOST_ROWS;
import static nqueens.internal.bitboard.RowMasks.ROW_SHIFT;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import nqueens.Square;

/**
 * Counts the solutions of some {@link RowMasks} depth first, in slices of work, without building any. Not thread-safe.
 *
 * <p>Each queen closes what it attacks in every empty row, in one pass that also finds the tightest row and any column
 * with one square or none. The <b>height</b> of a position is its number of empty rows. Each height has its own masks,
 * so nothing is ever undone.
 */
public final class BitboardSearch {
    /** {@link LookAhead} repays its cost with so many rows left, or else with so many open squares, in all and for each row. */
    private static final int ROWS_FOR_PRESSURE = 24;

    private static final int SQUARES_FOR_PRESSURE = 80;
    private static final int SQUARES_A_ROW_FOR_PRESSURE = 6;

    /** Likewise for setting up an {@link Endgame}. */
    private static final int SQUARES_FOR_ENDGAME = 30;

    private static final int SQUARES_A_ROW_FOR_ENDGAME = 3;

    /**
     * Matching is costly, so it is tried once in this much work, at the highest point of the current path that it has
     * not tested.
     */
    private static final long WORK_BETWEEN_MATCHINGS = 1 << 17;

    private final RowMasks board;
    private final LookAhead lookAhead;
    private final Endgame endgame;
    private final boolean looksAhead;

    /** From {@code height * 64}: the rows that are left, and their open squares. */
    private final int[] rows;

    private final long[] masks;

    /** The line that each height branches on: a place among its rows, or 64 plus a column. */
    private final int[] line;

    /** What is still to try on that line: columns, or else places. */
    private final long[] options;

    /** The square that each height is trying. */
    private final int[] tried;

    private int top;
    private int height;

    /** From the top down to this height, the current path has passed the test of matching. */
    private int matched;

    /** How many squares are open on the height that was filled last. */
    private int openSquares;

    private long nextMatching;
    private long solutions;
    private long work;

    public BitboardSearch(RowMasks board) {
        this(board, true);
    }

    /** One that always branches on the tightest line. Its tree is larger, but a {@link #dive} is far cheaper. */
    public static BitboardSearch forDiving(RowMasks board) {
        return new BitboardSearch(board, false);
    }

    private BitboardSearch(RowMasks board, boolean looksAhead) {
        this.looksAhead = looksAhead;
        this.board = board;
        lookAhead = new LookAhead(board);
        endgame = new Endgame(board);
        rows = new int[(board.rows + 1) << ROW_SHIFT];
        masks = new long[rows.length];
        line = new int[board.rows + 1];
        options = new long[line.length];
        tried = new int[line.length];
    }

    /** Begins afresh, with queens on these squares. They must be open, and not attack each other. */
    public void start(int... queens) {
        top = board.rows - queens.length;
        height = top;
        matched = top + 1;
        nextMatching = work + WORK_BETWEEN_MATCHINGS;
        long filled = 0;
        for (int queen : queens) {
            filled |= 1L << RowMasks.rowOf(queen);
        }
        int tightest = Integer.MAX_VALUE;
        openSquares = 0;
        for (int row = 0, place = 0; row < board.rows; row++) {
            if ((filled >>> row & 1) == 0) {
                long mask = board.safeFrom(queens, row);
                openSquares += Long.bitCount(mask);
                rows[(top << ROW_SHIFT) + place] = row;
                masks[(top << ROW_SHIFT) + place] = mask;
                tightest = Math.min(tightest, Long.bitCount(mask) << ROW_SHIFT | place++);
            }
        }
        solutions = top == 0 ? 1 : 0;
        options[top] = 0;
        if (top > 0 && tightest >= MOST_ROWS) {
            chooseLine(top, tightest);
        }
    }

    /** Goes on for about so much more {@link #work}. Returns whether the count is complete. */
    public boolean advance(long amount) {
        return advance(amount, Long.MAX_VALUE);
    }

    /** Likewise, but it stops at the next solution. */
    public boolean advanceToSolution(long amount) {
        return advance(amount, solutions + 1);
    }

    /** The queens that complete the solution at which it has stopped, in reading order. */
    public List<Square> lastSolution() {
        return IntStream.rangeClosed(1, top)
                .map(left -> tried[left])
                .sorted()
                .mapToObj(board::onBoard)
                .toList();
    }

    private boolean advance(long amount, long enough) {
        for (long end = work + amount; height <= top && work < end && solutions < enough; ) {
            if (work >= nextMatching) {
                nextMatching = work + WORK_BETWEEN_MATCHINGS;
                matchOneLevel();
            }
            search(Math.min(end, nextMatching), enough);
        }
        return height > top;
    }

    private void search(long end, long enough) {
        int left = height;
        int highest = left;
        while (left <= top && work < end) {
            long untried = options[left];
            if (untried == 0) {
                highest = Math.max(highest, ++left);
                continue;
            }
            options[left] = untried & (untried - 1);
            if (left > 1) {
                if (!tryQueen(left, Long.numberOfTrailingZeros(untried))) {
                    continue;
                }
                // An endgame only counts, so it cannot serve a search that must stop at a solution.
                if (enough == Long.MAX_VALUE && suitsEndgame(left - 1)) {
                    solutions += countEndgame(left - 1);
                } else {
                    left--;
                }
            } else if (++solutions == enough) {
                tried[1] = RowMasks.square(rows[1 << ROW_SHIFT], Long.numberOfTrailingZeros(untried));
                break;
            }
        }
        height = left;
        matched = Math.max(matched, highest);
    }

    /** Of the height that was filled last. Forced moves come first, as most soon end in a dead end. */
    private boolean suitsEndgame(int left) {
        return openSquares <= Endgame.MOST_SQUARES
                && openSquares >= Math.max(SQUARES_FOR_ENDGAME, SQUARES_A_ROW_FOR_ENDGAME * left)
                && Long.bitCount(options[left]) > 1;
    }

    private long countEndgame(int left) {
        long found = endgame.count(rows, masks, left);
        work += endgame.work();
        return found;
    }

    /** Where k rows have k - 1 columns or diagonals, the search alone would try k! ways. This abandons them all. */
    private void matchOneLevel() {
        if (matched > height) {
            matched--;
            if (board.hasShortage(rows, masks, matched << ROW_SHIFT, matched)) {
                height = matched;
                options[height] = 0;
            }
        }
    }

    /**
     * Straight after a start, takes random branches until at most so many rows are left, and starts again there.
     *
     * @param draw gives a number below its argument
     * @return one over the chance of that path; 0 at a dead end
     */
    public double dive(int rowsLeft, IntUnaryOperator draw) {
        double paths = 1;
        for (; top > Math.max(1, rowsLeft); height = --top) {
            long untried = options[top];
            int count = Long.bitCount(untried);
            for (int skipped = count > 1 ? draw.applyAsInt(count) : 0; skipped > 0; skipped--) {
                untried &= untried - 1;
            }
            options[top] = 0;
            if (count == 0 || !tryQueen(top, Long.numberOfTrailingZeros(untried))) {
                return 0;
            }
            paths *= count;
        }
        matched = top + 1;
        return paths;
    }

    /** Knuth's estimate of the {@link #work} that a count from these queens takes, from so many random paths. */
    public double guessWork(int[] queens, int dives, IntUnaryOperator draw) {
        double total = 0;
        for (int i = 0; i < dives; i++) {
            start(queens);
            for (double paths = 1; paths > 0 && top > 1; ) {
                long before = work;
                paths *= Long.bitCount(options[top]);
                boolean alive = dive(top - 1, draw) > 0;
                if (alive && suitsEndgame(top)) {
                    countEndgame(top);
                    alive = false;
                }
                total += paths * (work - before);
                paths = alive ? paths : 0;
            }
        }
        return total / dives;
    }

    /** Those found since the last start. */
    public long solutions() {
        return solutions;
    }

    /** All the work ever done, in units of two or three nanoseconds. It is the same on every machine. */
    public long work() {
        return work;
    }

    /** Fills the height below. Returns false if a row or a column is left with no square. */
    private boolean tryQueen(int left, int option) {
        int from = left << ROW_SHIFT;
        int below = left - 1;
        int to = below << ROW_SHIFT;
        boolean onRow = line[left] < MOST_ROWS;
        int at = from + (onRow ? line[left] : option);
        int row = rows[at];
        long mask = masks[at];
        int column = onRow ? option : line[left] - MOST_ROWS;
        int safe = board.startOfSafe(row, column);
        tried[left] = RowMasks.square(row, column);

        // For the pass, the last row takes the place of the one that is filled.
        rows[at] = rows[from + below];
        masks[at] = masks[from + below];
        long once = 0;
        long twice = 0;
        int squares = 0;
        int tightest = Integer.MAX_VALUE;
        for (int place = 0; place < below; place++) {
            int other = rows[from + place];
            long open = masks[from + place] & board.safe[safe + other];
            rows[to + place] = other;
            masks[to + place] = open;
            twice |= once & open;
            once |= open;
            squares += Long.bitCount(open);
            tightest = Math.min(tightest, Long.bitCount(open) << ROW_SHIFT | place);
        }
        rows[at] = row;
        masks[at] = mask;
        work += 12 + left;
        openSquares = squares;

        if (tightest < MOST_ROWS || Long.bitCount(once) < below) {
            return false;
        }
        if (tightest >= 2 * MOST_ROWS && once != twice) {
            branchOn(below, MOST_ROWS + Long.numberOfTrailingZeros(once ^ twice));
        } else {
            chooseLine(below, tightest);
        }
        return true;
    }

    /** {@code tightest} is the fewest squares of a row times 64, plus that row's place. */
    private void chooseLine(int left, int tightest) {
        boolean isLarge = left >= ROWS_FOR_PRESSURE
                || openSquares >= Math.max(SQUARES_FOR_PRESSURE, SQUARES_A_ROW_FOR_PRESSURE * left);
        if (!looksAhead || !isLarge || tightest < 2 * MOST_ROWS) {
            branchOn(left, tightest & COLUMN_MASK);
        } else {
            branchOn(left, lookAhead.bestLine(rows, masks, left));
            work += 8L * lookAhead.squares();
        }
    }

    private void branchOn(int left, int chosen) {
        int from = left << ROW_SHIFT;
        line[left] = chosen;
        if (chosen < MOST_ROWS) {
            options[left] = masks[from + chosen];
            return;
        }
        long places = 0;
        for (int place = 0; place < left; place++) {
            places |= (masks[from + place] >>> (chosen - MOST_ROWS) & 1) << place;
        }
        options[left] = places;
    }
}
