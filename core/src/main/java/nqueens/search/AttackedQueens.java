package nqueens.search;

import java.util.BitSet;

/**
 * The rows whose queens are under attack. It may also hold rows that no longer are, and drops each when a random pick
 * meets it.
 */
final class AttackedQueens {
    private final Position position;
    private final int[] rows;
    private final BitSet listed = new BitSet();
    private int count;

    AttackedQueens(Position position) {
        this.position = position;
        rows = new int[position.size()];
        for (int row = 0; row < rows.length; row++) {
            if (position.conflicts(row) > 0) {
                add(row);
            }
        }
    }

    /** Any attacked queen's row, with equal chances. There must be one. */
    int pick(SeededRandom random) {
        int at = random.nextInt(count);
        while (position.conflicts(rows[at]) == 0) {
            listed.clear(rows[at]);
            rows[at] = rows[--count];
            at = random.nextInt(count);
        }
        return rows[at];
    }

    /** Lists the queens that a queen attacks from its new square. O(n). */
    void addVictimsOf(int moved) {
        int column = position.column(moved);
        for (int row = 0; row < rows.length; row++) {
            int across = Math.abs(position.column(row) - column);
            if (across == 0 || across == Math.abs(row - moved)) {
                add(row);
            }
        }
    }

    private void add(int row) {
        if (!listed.get(row)) {
            listed.set(row);
            rows[count++] = row;
        }
    }
}
