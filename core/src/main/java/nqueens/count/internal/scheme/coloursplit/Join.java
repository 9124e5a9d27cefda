package nqueens.count.internal.scheme.coloursplit;

import nqueens.count.internal.kernel.Loops;
import nqueens.count.internal.scheme.coloursplit.Colours.EvenRows;
import nqueens.count.internal.scheme.coloursplit.Colours.OddRows;
import nqueens.count.internal.sweep.Arena;
import nqueens.count.internal.sweep.Sweep;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.sweep.Tally;

/**
 * Sums the weighted terms of one (Re, Ro): sweeps each colour into a tally, then multiplies the two. One for each thread.
 *
 * <p>Each tally's rows follow the other colour's lanes, so that one is the transpose of the other. Every product and
 * partial sum counts distinct solutions, at most 24 times each, and is checked wherever it could reach 63 bits.
 */
final class Join {
    final Arena blackArena;
    final Arena whiteArena;
    private final Loops loops;
    private final Tally black;
    private final Tally white;

    Join(Sweeper sweeper) {
        blackArena = sweeper.blackArena();
        whiteArena = sweeper.whiteArena();
        loops = sweeper.loops();
        black = sweeper.black();
        white = sweeper.white();
    }

    int lanes() {
        return loops.lanes;
    }

    long share(TermClass terms, EvenRows even, OddRows odd) {
        int ceCount = even.black().groups;
        int coCount = even.white().groups;
        black.reset(ceCount, coCount);
        white.reset(coCount, ceCount);
        Sweep.tally(loops, even.black(), odd.black(), even.white().laneOfGroup, black);
        Sweep.tally(loops, even.white(), odd.white(), even.black().laneOfGroup, white);
        int usualWeight = terms.usualWeight(even.re(), odd.ro());
        long correction = correction(terms, even, odd.ro(), usualWeight);
        long products = black.hasCarries() || white.hasCarries() ? byCell(ceCount, coCount) : byTile(ceCount, coCount);
        return Math.addExact(Math.multiplyExact(products, usualWeight), correction);
    }

    /** At most 3,432^2 products of two cells below 2^15: under 2^54. */
    private long byTile(int ceCount, int coCount) {
        long sum = 0;
        for (int ce = 0; ce < black.tiles(ceCount); ce++) {
            for (int co = 0; co < black.tiles(coCount); co++) {
                sum += loops.joinTiles(black.words, black.startOfTile(ce, co), white.words, white.startOfTile(co, ce));
            }
        }
        return sum;
    }

    private long byCell(int ceCount, int coCount) {
        long sum = 0;
        for (int ce = 0; ce < ceCount; ce++) {
            for (int co = 0; co < coCount; co++) {
                sum = Math.addExact(sum, product(ce, co));
            }
        }
        return sum;
    }

    private long product(int ceLane, int coLane) {
        return Math.multiplyExact(black.count(ceLane, coLane), white.count(coLane, ceLane));
    }

    /** What the few terms that a symmetry fixes or ties add, beyond the usual weight. */
    private long correction(TermClass terms, EvenRows even, int ro, int usualWeight) {
        int re = even.re();
        long sum = 0;
        for (int ce = 0; ce < even.black().groups; ce++) {
            if (terms.isSpecialEvenSet(terms.evenColumnSets[ce], re)) {
                for (int co = 0; co < even.white().groups; co++) {
                    sum = Math.addExact(sum, excess(terms, even, ro, ce, co, usualWeight));
                }
            }
        }
        for (int co = 0; co < even.white().groups; co++) {
            if (terms.isSpecialOddSet(terms.oddSets[co], re)) {
                for (int ce = 0; ce < even.black().groups; ce++) {
                    if (!terms.isSpecialEvenSet(terms.evenColumnSets[ce], re)) {
                        sum = Math.addExact(sum, excess(terms, even, ro, ce, co, usualWeight));
                    }
                }
            }
        }
        return sum;
    }

    private long excess(TermClass terms, EvenRows even, int ro, int ce, int co, int usualWeight) {
        int weight = terms.weight(even.re(), ro, terms.evenColumnSets[ce], terms.oddSets[co]);
        long product = product(even.black().laneOfGroup[ce], even.white().laneOfGroup[co]);
        return Math.multiplyExact(product, weight - usualWeight);
    }
}
