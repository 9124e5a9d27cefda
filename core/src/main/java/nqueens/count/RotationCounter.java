package nqueens.count;

import java.math.BigInteger;
import nqueens.internal.threads.Workers;

/**
 * Counts the solutions that a half turn leaves unchanged, and among them those that a quarter turn does. They
 * give the classes of solutions, as for n above 1 no mirror fixes any. The search is only n / 2 rows deep.
 */
final class RotationCounter {
    private final int n;
    private final int[] columns;
    private long half;
    private long quarter;

    RotationCounter(int n) {
        this.n = n;
        columns = new int[n];
    }

    void search() {
        int middle = n / 2;
        long mainDiagonal = 1L << (n - 1); // a queen there would attack its own image
        columns[middle] = middle;
        if (n > 1) {
            fill(0, n % 2 == 1 ? 1 << middle : 0, mainDiagonal, mainDiagonal);
        }
    }

    /** The classes, given all the solutions. Call {@link #search} first. */
    SymmetryClasses classes(BigInteger solutions) {
        if (n == 1) {
            return new SymmetryClasses(BigInteger.ZERO, BigInteger.ZERO, solutions);
        }
        // Only the first queen's left half was searched; a mirror gives the rest.
        return new SymmetryClasses(
                DisagreementException.exactQuotient(solutions.subtract(BigInteger.valueOf(2 * half)), 8),
                DisagreementException.exactQuotient(BigInteger.valueOf(half - quarter), 2),
                BigInteger.valueOf(quarter));
    }

    private void fill(int row, int taken, long rising, long falling) {
        if (row == n / 2) {
            half++;
            quarter += survivesQuarterTurn() ? 1 : 0;
            return;
        }
        if (row < n / 4) {
            Workers.stopIfAsked();
        }
        int last = n - 1;
        int tried = (1 << (row == 0 ? n / 2 : n)) - 1;
        int open = tried & ~(taken | (int) (rising >>> row) | (int) (falling >>> (last - row)));
        for (; open != 0; open &= open - 1) {
            int column = Integer.numberOfTrailingZeros(open);
            columns[row] = column;
            columns[last - row] = last - column;
            fill(
                    row + 1,
                    taken | 1 << column | 1 << (last - column),
                    rising | withImage(row + column),
                    falling | withImage(column - row + last));
        }
    }

    private long withImage(int diagonal) {
        return 1L << diagonal | 1L << (2 * n - 2 - diagonal);
    }

    private boolean survivesQuarterTurn() {
        for (int row = 0; row < n; row++) {
            if (columns[columns[row]] != n - 1 - row) {
                return false;
            }
        }
        return true;
    }
}
