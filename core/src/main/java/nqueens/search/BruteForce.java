package nqueens.search;

import java.util.Arrays;
import java.util.Optional;
import nqueens.Puzzle;

/**
 * Tries every permutation of the columns, in the order of Heap's algorithm, in which each differs from the last by one
 * swap. O(n! n^2) time at worst, and O(n) memory.
 */
public record BruteForce() implements ExhaustiveSearch {
    @Override
    public void search(Run run) {
        int[] columns = new int[run.size()];
        Arrays.setAll(columns, row -> row);
        permute(columns, columns.length, run);
    }

    /** Visits every order of the first k columns. */
    private static void permute(int[] columns, int k, Run run) {
        if (k == 1) {
            run.tried(columns);
            if (isSolution(columns, run.puzzle())) {
                run.found(columns);
            }
            return;
        }
        permute(columns, k - 1, run);
        for (int i = 0; i < k - 1; i++) {
            swap(columns, k % 2 == 0 ? i : 0, k - 1);
            permute(columns, k - 1, run);
        }
    }

    /** A permutation has one queen in each row and each column, so only diagonals can clash. */
    private static boolean isSolution(int[] columns, Puzzle puzzle) {
        for (int row = 0; row < columns.length; row++) {
            for (int above = 0; above < row; above++) {
                if (Math.abs(columns[row] - columns[above]) == row - above) {
                    return false;
                }
            }
            if (!puzzle.allows(row, columns[row])) {
                return false;
            }
        }
        return true;
    }

    private static void swap(int[] columns, int i, int j) {
        int column = columns[i];
        columns[i] = columns[j];
        columns[j] = column;
    }

    @Override
    public Optional<String> warning(int n, boolean all) {
        return n < (all ? 14 : 16) ? Optional.empty() : Optional.of(SearchSpace.warning(name(), "has", n));
    }
}
