package nqueens.count.internal.geometry;

/**
 * Proves that one colour cannot hold queens on certain rows, which rules out the most lopsided classes unseen.
 *
 * <p>Call the sum of squared distances from their mean the spread of some numbers. For k queens, spread(r + c) +
 * spread(r - c) = 2 spread(r) + 2 spread(c). On one colour the sums are distinct and of one parity, so their spread is
 * at least k(k^2 - 1) / 3, and so is that of the differences. Hence spread(r) + spread(c) is at least k(k^2 - 1) / 3,
 * which no choice of rows and columns reaches once k is above about 0.79 n.
 */
public final class Spread {
    private Spread() {}

    /** Whether some choice of columns may give these sub-board rows a placement on one colour. */
    public static boolean allows(int n, int evenRows, int oddRows) {
        int queens = Integer.bitCount(evenRows) + Integer.bitCount(oddRows);
        // The bound is no use for the lighter colour.
        return 2 * queens <= n || suffices(queens, Sets.weave(evenRows, oddRows), outermost(n, queens));
    }

    /** Whether so many queens may fit on one colour at all. */
    public static boolean allows(int n, int queens) {
        return suffices(queens, outermost(n, queens), outermost(n, queens));
    }

    private static boolean suffices(long queens, int rows, int columns) {
        return 3 * (timesSize(rows) + timesSize(columns)) >= queens * queens * (queens * queens - 1);
    }

    /** The lines of the greatest spread: half at each edge. */
    private static int outermost(int n, int count) {
        int low = count / 2;
        int high = count - low;
        return ((1 << low) - 1) | ((1 << high) - 1) << (n - high);
    }

    /** The spread of a set's members times their number, which is a whole number. */
    private static long timesSize(int lines) {
        long sum = 0;
        long squares = 0;
        for (int rest = lines; rest != 0; rest &= rest - 1) {
            long line = Integer.numberOfTrailingZeros(rest);
            sum += line;
            squares += line * line;
        }
        return Integer.bitCount(lines) * squares - sum * sum;
    }
}
