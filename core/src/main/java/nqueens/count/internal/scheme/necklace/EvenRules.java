package nqueens.count.internal.scheme.necklace;

import java.util.List;
import nqueens.count.internal.geometry.Sets;
import nqueens.count.internal.geometry.SubBoard;
import nqueens.count.internal.terms.TermClass;

/**
 * On an even board a turn moves one row from one end to the other. The rows are also mirrored at each turn, so that
 * even rows stay even. Together, that leaves one row where it is, the first and the last by turns, and reverses the
 * order of the others. The colour that lacks the row that stays has only been mirrored, so it keeps its counts.
 *
 * <p>White is counted as if it were black, on the mirror image of its columns.
 */
final class EvenRules extends Rules {
    EvenRules(TermClass terms) {
        super(terms);
    }

    /** A mirror swaps even lines with odd ones, so the level bounds the keys of both. */
    @Override
    List<int[]> oddOrbits(List<int[]> evenOrbits) {
        return evenOrbits;
    }

    @Override
    int turned(int rows, int turn) {
        int others = turn % 2 == 0 ? Sets.reverse(rows >>> 1, n - 1) << 1 : Sets.reverse(rows, n - 1);
        return (rows & rowsThatMatter(turn)) | others;
    }

    @Override
    int rowsThatMatter(int turn) {
        return turn % 2 == 0 ? 1 : 1 << (n - 1);
    }

    @Override
    int twinOf(int ro) {
        return areColoursEqual() ? Sets.complement(ro, odds) : ro;
    }

    /** Each term stands for the one with the colours swapped and, unless the keys tie, for those with Re and Ro swapped. */
    @Override
    int rowWeight(int ro, int levelKey, int roKey) {
        return roKey == levelKey ? 2 : 4;
    }

    /** A term that does not tie stands for its transpose too. */
    @Override
    int columnWeight(int ce, boolean isCeTied, boolean isCoTied) {
        return isCeTied || isCoTied ? 1 : 2;
    }

    /** Columns are mirrored about an even column, so a mirrored even set may reach one column past the board. */
    @Override
    SlidingColumns columns(boolean isBlack, int[] evenSets, int[] oddSets) {
        int[] sets = isBlack ? evenSets : Sets.complements(evenSets, evens);
        return new SlidingColumns(new SubBoard(n, 0, 0), evens + 1, sets, sets);
    }

    @Override
    int cellOf(SlidingColumns columns, boolean isBlack, int ce, int co) {
        return isBlack ? columns.cellOf(ce, co) : columns.cellOf(forWhite(co), forWhite(ce));
    }

    private int forWhite(int set) {
        return Sets.reverse(Sets.complement(set, evens), evens);
    }

    @Override
    double shareAtEdge(double share) {
        return share;
    }
}
