package nqueens.internal.puzzle;

import java.util.Arrays;

/** Numbers the diagonals that a puzzle still uses, so that tables follow its empty rows and not its size. */
public final class Ranks {
    private Ranks() {}

    /** Replaces each value with {@code first} plus the count of distinct values below it. Returns the next free number. */
    public static int renumber(int[] values, int first) {
        int[] sorted = values.clone();
        Arrays.sort(sorted);
        int distinct = 0;
        for (int value : sorted) {
            if (distinct == 0 || sorted[distinct - 1] != value) {
                sorted[distinct++] = value;
            }
        }
        for (int i = 0; i < values.length; i++) {
            values[i] = first + Arrays.binarySearch(sorted, 0, distinct, values[i]);
        }
        return first + distinct;
    }
}
