package nqueens;

/** The check that every reported solution passes. It shares no code or state with any search. */
final class SolutionCheck {
    private SolutionCheck() {}

    /** Whether these columns, all in range, put no two queens on a column or a diagonal. */
    static boolean holds(int[] columns) {
        return allDiffer(columns, 0) && allDiffer(columns, 1) && allDiffer(columns, -1);
    }

    /** Whether {@code column + slope * row} differs for every queen: marks each value, then counts the marks. */
    private static boolean allDiffer(int[] columns, int slope) {
        int n = columns.length;
        int offset = slope < 0 ? n - 1 : 0;
        long[] seen = new long[(slope == 0 ? n : 2 * n) / Long.SIZE + 1];
        for (int row = 0; row < n; row++) {
            int line = columns[row] + slope * row + offset;
            seen[line >>> 6] |= 1L << line;
        }
        int marks = 0;
        for (long word : seen) {
            marks += Long.bitCount(word);
        }
        return marks == n;
    }
}
