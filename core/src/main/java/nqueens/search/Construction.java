package nqueens.search;

import nqueens.Board;

/**
 * No search at all: queens a knight's move apart, first on the odd columns and then on the even ones, with a few
 * reordered when n leaves 2 or 3 on division by 6. O(n).
 */
public record Construction() implements Search {
    @Override
    public void search(Run run) {
        int n = run.size();
        int[] columns = new int[n];
        for (int row = 0; row < n; row++) {
            columns[row] = row < n / 2 ? oddColumn(row, n) : evenColumn(row - n / 2, n);
            run.place(row, columns[row]);
        }
        run.found(Board.adopt(columns));
    }

    /** 1, 3, 5, ...; for a remainder of 3, with 1 last. */
    private static int oddColumn(int index, int n) {
        return 2 * (n % 6 == 3 ? (index + 1) % (n / 2) : index) + 1;
    }

    /** 0, 2, 4, ...; for a remainder of 3, with 0 and 2 last; for 2, with 0 and 2 swapped and 4 last. */
    private static int evenColumn(int index, int n) {
        int count = n - n / 2;
        return switch (n % 6) {
            case 3 -> 2 * ((index + 2) % count);
            case 2 -> index < 2 ? 2 - 2 * index : index == count - 1 ? 4 : 2 * index + 2;
            default -> 2 * index;
        };
    }

    @Override
    public boolean takesStart() {
        return false;
    }

    @Override
    public boolean usesChance() {
        return false;
    }

    @Override
    public int maxSize() {
        return Board.MAX_SIZE;
    }

    @Override
    public long bytesNeeded(int n) {
        return 4L * n + n / 4;
    }
}
