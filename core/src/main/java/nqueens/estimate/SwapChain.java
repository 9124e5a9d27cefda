package nqueens.estimate;

import java.util.BitSet;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.internal.puzzle.Candidates;
import nqueens.search.SeededRandom;

/**
 * A random walk, by swaps, over the ways to give the empty rows the empty columns. In the long run it is at a board with a
 * chance in proportion to tolerance^faults. The <b>faults</b> are the pairs of queens on one diagonal, and the queens on
 * closed squares; so a tolerance of 1 makes all boards alike, and one of 0 leaves only the solutions.
 */
final class SwapChain {
    /** A swap that adds so many is refused. It would take dozens of queens on four diagonals, which chance never brings. */
    private static final int MOST_RISE = 31;

    private final int n;
    private final int[] rows;
    private final int[] emptyColumns;
    private final int[] columns;
    private final BitSet blocked;

    /** The queens on each diagonal, rising ones first. An excluded diagonal counts as having one. */
    private final int[] fixedOnDiagonal;

    private final int[] onDiagonal;

    /** For each rise in faults, its chance, out of 2^32. */
    private final long[] chanceOfRise = new long[MOST_RISE + 1];

    private long faults;

    /** {@code blocked} is that of {@link #blockedSquares}, which the threads share. */
    SwapChain(Puzzle puzzle, BitSet blocked) {
        this.blocked = blocked;
        n = puzzle.size();
        Candidates left = new Candidates(puzzle);
        rows = left.emptyRows();
        emptyColumns = left.emptyColumns();
        columns = new int[rows.length];
        fixedOnDiagonal = new int[4 * n];
        onDiagonal = new int[4 * n];
        for (Square queen : puzzle.queens()) {
            fixedOnDiagonal[rising(queen.row(), queen.column())] = 1;
            fixedOnDiagonal[falling(queen.row(), queen.column())] = 1;
        }
        for (int diagonal : puzzle.excludedRising()) {
            fixedOnDiagonal[diagonal] = 1;
        }
        for (int diagonal : puzzle.excludedFalling()) {
            fixedOnDiagonal[2 * n + diagonal] = 1;
        }
    }

    static BitSet blockedSquares(Puzzle puzzle) {
        BitSet blocked = new BitSet();
        puzzle.blocked().forEach(square -> blocked.set(square.row() * puzzle.size() + square.column()));
        return blocked;
    }

    int emptyRows() {
        return rows.length;
    }

    long faults() {
        return faults;
    }

    /** Goes to any board, with equal chances. */
    void scramble(SeededRandom random) {
        System.arraycopy(emptyColumns, 0, columns, 0, columns.length);
        random.shuffle(columns);
        System.arraycopy(fixedOnDiagonal, 0, onDiagonal, 0, onDiagonal.length);
        faults = 0;
        for (int i = 0; i < rows.length; i++) {
            faults += load(rows[i], columns[i]) + closed(rows[i], columns[i]);
            add(rows[i], columns[i], 1);
        }
    }

    /** Offers each row a swap with a random one, and takes it by Metropolis's rule. */
    void sweep(double tolerance, SeededRandom random) {
        double chance = 0x1p32;
        for (int rise = 0; rise < MOST_RISE; rise++) {
            chanceOfRise[rise] = (long) (chance + 0.5);
            chance = chance < 0.5 ? 0 : chance * tolerance;
        }
        boolean hasBlocked = !blocked.isEmpty();
        for (int i = 0; i < rows.length; i++) {
            long luck = random.nextLong();
            int j = (int) (((luck >>> Integer.SIZE) * rows.length) >>> Integer.SIZE);
            int row = rows[i];
            int other = rows[j];
            int ours = columns[i];
            int theirs = columns[j];
            // Each queen's load includes itself, twice. Two that attack each other still do after the swap.
            int rise = load(row, theirs) + load(other, ours) - load(row, ours) - load(other, theirs) + 4;
            rise += Math.abs(ours - theirs) == Math.abs(row - other) ? 2 : 0;
            if (hasBlocked) {
                rise += closed(row, theirs) + closed(other, ours) - closed(row, ours) - closed(other, theirs);
            }
            if ((luck & 0xffffffffL) < chanceOfRise[Math.max(0, Math.min(MOST_RISE, rise))] && i != j) {
                add(row, ours, -1);
                add(other, theirs, -1);
                add(row, theirs, 1);
                add(other, ours, 1);
                columns[i] = theirs;
                columns[j] = ours;
                faults += rise;
            }
        }
    }

    private int load(int row, int column) {
        return onDiagonal[rising(row, column)] + onDiagonal[falling(row, column)];
    }

    private int closed(int row, int column) {
        return blocked.get(row * n + column) ? 1 : 0;
    }

    private void add(int row, int column, int queens) {
        onDiagonal[rising(row, column)] += queens;
        onDiagonal[falling(row, column)] += queens;
    }

    private static int rising(int row, int column) {
        return row + column;
    }

    private int falling(int row, int column) {
        return 3 * n - 1 + row - column;
    }
}
