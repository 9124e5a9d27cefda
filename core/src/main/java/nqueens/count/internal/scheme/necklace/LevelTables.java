package nqueens.count.internal.scheme.necklace;

import java.util.Arrays;
import java.util.stream.IntStream;
import nqueens.count.internal.geometry.Sets;

/**
 * What the tasks of a level share: each colour's sheets, and which two cells make each term. Thread-safe.
 *
 * <p>White is counted as if it were black, on the mirror image of its columns.
 */
final class LevelTables {
    /** The terms are listed a square of this side at a time, so that the cells that they read stay in the cache. */
    private static final int TILE = 32;

    final SlidingColumns black;
    final SlidingColumns white;

    /** Each term's black cell, and in the high half its white one. Those that tie with the rows come first. */
    private final long[] terms;

    private final int tied;

    LevelTables(Level level) {
        int half = level.n / 2;
        int[] sets = level.columnSets;
        black = new SlidingColumns(level.n, sets);
        white = level.areColoursEqual() ? black : new SlidingColumns(level.n, Sets.complements(sets, half));
        int own = level.evenRowSets.length;
        terms = new long[sets.length * sets.length];
        tied = terms.length - (sets.length - own) * (sets.length - own);
        int[] forWhite = IntStream.of(sets)
                .map(set -> Sets.reverse(Sets.complement(set, half), half))
                .toArray();
        int nextTied = 0;
        int nextOther = tied;
        for (int firstCo = 0; firstCo < sets.length; firstCo += TILE) {
            for (int ce = 0; ce < sets.length; ce++) {
                for (int co = firstCo; co < Math.min(sets.length, firstCo + TILE); co++) {
                    terms[ce < own || co < own ? nextTied++ : nextOther++] = black.cellOf(sets[ce], sets[co])
                            | (long) white.cellOf(forWhite[co], forWhite[ce]) << Integer.SIZE;
                }
            }
        }
    }

    /**
     * Turns white's cells into a factor for each of black's: the sum of W over the terms that have that cell. A term that
     * does not tie stands for its transpose too.
     *
     * <p>A factor fits an int. White has at most 7 and 7 queens, so W is at most 7! squared. At most 28 terms share a cell.
     */
    void fold(int[] whiteCells, int[] factors) {
        Arrays.fill(factors, 0, black.cells(), 0);
        fold(whiteCells, factors, 0, tied, 0);
        fold(whiteCells, factors, tied, terms.length, 1);
    }

    private void fold(int[] whiteCells, int[] factors, int from, int to, int doublings) {
        for (int i = from; i < to; i++) {
            factors[(int) terms[i]] += whiteCells[(int) (terms[i] >>> Integer.SIZE)] << doublings;
        }
    }

    /** The sum of the terms of one set of rows. Each product counts different solutions, so it is at most 2 Q(28). */
    long dot(int[] blackCells, int[] factors) {
        long sum = 0;
        for (int cell = 0, cells = black.cells(); cell < cells; cell++) {
            sum += (long) blackCells[cell] * factors[cell];
        }
        return sum;
    }
}
