package nqueens.estimate;

import java.util.ArrayList;
import java.util.List;
import nqueens.Puzzle;
import nqueens.internal.threads.Workers;
import nqueens.search.SeededRandom;

/**
 * Guesses the size of backtracking's whole tree from one random path down it (Knuth, "Estimating the efficiency of
 * backtrack programs", 1975).
 *
 * <p>Suppose that every node has as many children as the one on our path at the same depth. If the path meets 8, then 5,
 * then 4 safe squares, the first three levels then have 8, 8 * 5 and 8 * 5 * 4 nodes. One guess may be far off, but their
 * mean is exactly right: a node that the path reaches with the chance 1/k adds k to the guess.
 */
final class KnuthsProbe implements Method<Guesses> {
    /** From about here a guess would not fit a double. */
    static final int MAX_SIZE = 150;

    private final Puzzle puzzle;
    private final int n;

    KnuthsProbe(Puzzle puzzle) {
        this.puzzle = puzzle;
        n = puzzle.size();
    }

    /** One guess at the placements that backtracking makes on its way to all the solutions. */
    private double guess(SeededRandom random) {
        int[] columns = new int[n];
        double nodesOnLevel = 1;
        double nodes = 0;
        for (int row = 0; row < n; row++) {
            List<Integer> safe = safeColumns(columns, row);
            if (safe.isEmpty()) {
                break;
            }
            nodesOnLevel *= safe.size();
            nodes += nodesOnLevel;
            columns[row] = safe.get(random.nextInt(safe.size()));
        }
        return nodes;
    }

    private List<Integer> safeColumns(int[] columns, int row) {
        boolean[] attacked = new boolean[n];
        for (int above = 0; above < row; above++) {
            for (int slope = -1; slope <= 1; slope++) {
                int column = columns[above] + slope * (row - above);
                if (column >= 0 && column < n) {
                    attacked[column] = true;
                }
            }
        }
        List<Integer> safe = new ArrayList<>();
        for (int column = 0; column < n; column++) {
            if (!attacked[column] && puzzle.allows(row, column)) {
                safe.add(column);
            }
        }
        return safe;
    }

    @Override
    public int blockSize() {
        return 100;
    }

    @Override
    public Guesses draw(long block, int samples, SeededRandom random) {
        Workers.stopIfAsked();
        Guesses guesses = new Guesses();
        for (int i = 0; i < samples; i++) {
            guesses.add(StrictMath.log(guess(random)));
        }
        return guesses;
    }
}
