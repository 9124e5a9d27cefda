package nqueens.count.internal.scheme.necklace;

import java.util.Arrays;

/** What the tasks of a level share: each colour's sheets, and which two cells make each term. Thread-safe. */
final class LevelTables {
    /** The terms are listed for so many Co at a time, so that the cells that they read stay in the cache. */
    private static final int TILE = 32;

    /** A term weighs 1, 2 or 4. */
    private static final int WEIGHTS = 3;

    final SlidingColumns fuller;
    final SlidingColumns lighter;

    /** By the log of their weight: each term's cell of the fuller colour, and in the high half that of the lighter. */
    private final long[][] terms = new long[WEIGHTS][];

    LevelTables(NecklaceLevel level) {
        Rules rules = level.rules;
        fuller = rules.columns(rules.isBlackFuller, level.evenSets, level.oddSets);
        lighter = rules.areColoursEqual() ? fuller : rules.columns(!rules.isBlackFuller, level.evenSets, level.oddSets);
        int[] ofWeight = new int[1 << WEIGHTS];
        for (int ce = 0; ce < level.evenSets.length; ce++) {
            for (int co = 0; co < level.oddSets.length; co++) {
                ofWeight[level.columnWeight(ce, co)]++;
            }
        }
        Arrays.setAll(terms, doublings -> new long[ofWeight[1 << doublings]]);
        int[] listed = new int[WEIGHTS];
        for (int firstCo = 0; firstCo < level.oddSets.length; firstCo += TILE) {
            for (int ce = 0; ce < level.evenSets.length; ce++) {
                list(level, ce, firstCo, listed);
            }
        }
    }

    private void list(NecklaceLevel level, int ce, int firstCo, int[] listed) {
        Rules rules = level.rules;
        for (int co = firstCo; co < Math.min(level.oddSets.length, firstCo + TILE); co++) {
            int weight = level.columnWeight(ce, co);
            if (weight > 0) {
                int doublings = Integer.numberOfTrailingZeros(weight);
                long ofFuller = rules.cellOf(fuller, rules.isBlackFuller, level.evenSets[ce], level.oddSets[co]);
                long ofLighter = rules.cellOf(lighter, !rules.isBlackFuller, level.evenSets[ce], level.oddSets[co]);
                terms[doublings][listed[doublings]++] = ofFuller | ofLighter << Integer.SIZE;
            }
        }
    }

    /**
     * Turns the lighter colour's cells into a factor for each of the fuller's: the weighted sum over the terms that have
     * that cell.
     *
     * <p>A factor fits an int. The lighter colour has at most 7 and 7 queens, so a count is at most 7! squared. The terms
     * that share a cell are its slides and their mirror images, and together they weigh at most 56.
     */
    void fold(int[] lighterCells, int[] factors) {
        Arrays.fill(factors, 0, fuller.cells(), 0);
        for (int doublings = 0; doublings < WEIGHTS; doublings++) {
            fold(terms[doublings], doublings, lighterCells, factors);
        }
    }

    private static void fold(long[] terms, int doublings, int[] lighterCells, int[] factors) {
        for (long term : terms) {
            factors[(int) term] += lighterCells[(int) (term >>> Integer.SIZE)] << doublings;
        }
    }

    /** The sum of the terms of one set of rows. The products and their weights stand for different solutions, so it is at most Q(N). */
    long dot(int[] fullerCells, int[] factors) {
        long sum = 0;
        for (int cell = 0, cells = fuller.cells(); cell < cells; cell++) {
            sum += (long) fullerCells[cell] * factors[cell];
        }
        return sum;
    }
}
