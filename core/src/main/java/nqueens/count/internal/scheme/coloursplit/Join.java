package nqueens.count.internal.scheme.coloursplit;

import nqueens.count.internal.scheme.coloursplit.Colours.EvenRows;
import nqueens.count.internal.scheme.coloursplit.Colours.OddRows;
import nqueens.count.internal.sweep.Arena;
import nqueens.count.internal.sweep.Products;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.terms.TermClass;

/** Sums the terms of one (Re, Ro), each with its weight, which is at most 24. One for each thread. */
final class Join {
    final Arena blackArena;
    final Arena whiteArena;
    private final int lanes;
    private final Products products;

    Join(Sweeper sweeper) {
        blackArena = sweeper.blackArena();
        whiteArena = sweeper.whiteArena();
        lanes = sweeper.loops().lanes;
        products = new Products(sweeper);
    }

    int lanes() {
        return lanes;
    }

    long share(TermClass terms, EvenRows even, OddRows odd) {
        long sum = products.sum(even.black(), odd.black(), even.white(), odd.white());
        int usualWeight = terms.usualWeight(even.re(), odd.ro());
        return Math.addExact(Math.multiplyExact(sum, usualWeight), correction(terms, even, odd.ro(), usualWeight));
    }

    /**
     * A few terms are left unchanged by a symmetry, and so have an unusual weight. This is the difference that they
     * make.
     */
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
        long product = products.term(even.black().laneOfGroup[ce], even.white().laneOfGroup[co]);
        return Math.multiplyExact(product, weight - usualWeight);
    }
}
