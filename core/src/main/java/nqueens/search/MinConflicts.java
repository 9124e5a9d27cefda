package nqueens.search;

import java.util.Arrays;

/**
 * Min-conflicts (Russell and Norvig, the chapter on constraint satisfaction): picks a queen that is under attack, and
 * moves it to the square of its row with the fewest attackers. From a greedy start it needs some dozens of steps at any
 * size. A step costs O(n), and it takes O(n) memory.
 *
 * @param patience how many picks in a row may fail to beat the best h so far
 * @param restarts how often to begin again when stuck, or {@link Search#UNLIMITED}
 */
public record MinConflicts(long patience, long restarts) implements Search {
    /** The book's start weighs every column for every row, in O(n^2). This one tries a few unused columns. */
    private static final int GREEDY_TRIES = 100;

    public MinConflicts {
        Setting.PATIENCE.check(patience);
        Setting.RESTARTS.check(restarts);
    }

    @Override
    public void search(Run run) {
        Position current = run.request().start != null ? run.start() : run.startAt(greedyColumns(run));
        while (!repair(current, run) && run.restarts() < restarts) {
            current = run.startAt(greedyColumns(run));
        }
    }

    private boolean repair(Position current, Run run) {
        AttackedQueens attacked = new AttackedQueens(current);
        long record = current.attackingPairs();
        for (long waited = 0; current.attackingPairs() > 0 && waited < patience; ) {
            int row = attacked.pick(run.random());
            int column = leastAttackedColumn(current, row, run);
            if (column != current.column(row)) {
                run.move(row, column);
                attacked.addVictimsOf(row);
            }
            waited = current.attackingPairs() < record ? 0 : waited + 1;
            record = Math.min(record, current.attackingPairs());
        }
        return current.attackingPairs() == 0;
    }

    private static int leastAttackedColumn(Position current, int row, Run run) {
        run.evaluated(current.size());
        int fewest = Integer.MAX_VALUE;
        int tied = 0;
        for (int column = 0; column < current.size(); column++) {
            int conflicts = current.conflicts(row, column);
            tied = (conflicts < fewest ? 0 : tied) + (conflicts <= fewest ? 1 : 0);
            fewest = Math.min(fewest, conflicts);
        }
        int column = -1;
        for (int toPass = run.random().nextInt(tied); toPass >= 0; ) {
            toPass -= current.conflicts(row, ++column) == fewest ? 1 : 0;
        }
        return column;
    }

    /** A permutation in which each row in turn took a column with free diagonals, if it soon found one. */
    private static int[] greedyColumns(Run run) {
        int n = run.size();
        int[] columns = new int[n];
        Arrays.setAll(columns, row -> row);
        Diagonals diagonals = new Diagonals(run.puzzle());
        for (int row = 0; row < n; row++) {
            diagonals.drawFreeColumn(columns, row, GREEDY_TRIES, run);
            diagonals.take(row, columns[row]);
        }
        return columns;
    }
}
