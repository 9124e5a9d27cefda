package nqueens.count.internal.scheme.necklace;

import java.util.List;
import nqueens.count.internal.geometry.Sets;
import nqueens.count.internal.geometry.SubBoard;
import nqueens.count.internal.terms.TermClass;

/**
 * On an odd board the even rows are one necklace and the odd rows another, and a turn moves the last bead of each to the
 * front. A colour that then has neither of the first two rows has slid down by two, so it keeps its counts.
 */
final class OddRules extends Rules {
    private final List<int[]> oddOrbits;

    OddRules(TermClass terms) {
        super(terms);
        oddOrbits = Orbits.all(oddQueens, odds, false);
    }

    /** No symmetry takes an odd line to an even one, so every odd set goes with every level. */
    @Override
    List<int[]> oddOrbits(List<int[]> evenOrbits) {
        return oddOrbits;
    }

    @Override
    int turned(int rows, int turn) {
        return Sets.weave(Orbits.rotate(Round.even(rows), evens), Orbits.rotate(Round.odd(rows), odds));
    }

    @Override
    int rowsThatMatter(int turn) {
        return 0b11;
    }

    @Override
    int twinOf(int ro) {
        return Sets.reverse(ro, odds);
    }

    @Override
    int rowWeight(int ro, int levelKey, int roKey) {
        return ro == twinOf(ro) ? 1 : 2;
    }

    /** A term stands for the one with its columns mirrored and, unless it ties, for its transpose. */
    @Override
    int columnWeight(int ce, boolean isCeTied, boolean isCoTied) {
        int mirrored = Sets.reverse(ce, evens);
        return ce > mirrored ? 0 : (ce == mirrored ? 1 : 2) * (isCeTied ? 1 : 2);
    }

    @Override
    SlidingColumns columns(boolean isBlack, int[] evenSets, int[] oddSets) {
        return isBlack
                ? new SlidingColumns(new SubBoard(n, 0, 0), evens, evenSets, oddSets)
                : new SlidingColumns(
                        new SubBoard(n, 0, 1),
                        odds,
                        Sets.complements(oddSets, odds),
                        Sets.complements(evenSets, evens));
    }

    @Override
    int cellOf(SlidingColumns columns, boolean isBlack, int ce, int co) {
        return isBlack ? columns.cellOf(ce, co) : columns.cellOf(Sets.complement(co, odds), Sets.complement(ce, evens));
    }

    @Override
    double shareAtEdge(double share) {
        return share * (2 - share);
    }
}
