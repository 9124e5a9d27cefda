package nqueens.count.internal.scheme.coloursplit;

import nqueens.count.internal.geometry.Sets;
import nqueens.count.internal.geometry.Spread;
import nqueens.count.internal.geometry.SubBoard;
import nqueens.count.internal.sweep.Labels;
import nqueens.count.internal.sweep.Sheets;
import nqueens.count.internal.sweep.Strip;

/** The four sub-boards of one class of terms: how to slice the two on even rows and queue the two on odd rows. */
final class Colours {
    private final TermClass terms;
    private final SubBoard black;
    private final SubBoard white;
    private final Labels blackLabels;
    private final Labels whiteLabels;
    private final int[] notCe;
    private final int[] notCo;

    /** The sheets of one Re. Black's groups are its Ce; white's are the complements of its Co. */
    record EvenRows(int re, Sheets black, Sheets white) {}

    /** The strips of one Ro. Black's groups are its Co; white's are the complements of its Ce. */
    record OddRows(int ro, Strip black, Strip white) {}

    Colours(TermClass terms) {
        this.terms = terms;
        black = new SubBoard(terms.n, 0, 0);
        white = new SubBoard(terms.n, 0, 1);
        blackLabels = new Labels(black, terms.evenQueens, terms.oddQueens);
        whiteLabels = new Labels(white, terms.evens - terms.evenQueens, terms.odds - terms.oddQueens);
        notCe = Sets.complements(terms.evenColumnSets, terms.evens);
        notCo = Sets.complements(terms.oddSets, terms.odds);
    }

    /** False if every term of the class is surely zero. */
    static boolean mayCount(TermClass terms) {
        int blackQueens = terms.evenQueens + terms.oddQueens;
        return Spread.allows(terms.n, blackQueens) && Spread.allows(terms.n, terms.n - blackQueens);
    }

    /** False if every term of this Re is surely zero. */
    static boolean mayCount(TermClass terms, int re) {
        for (int roIndex = 0; roIndex < terms.oddSetsWith(re); roIndex++) {
            if (mayCount(terms, re, roIndex)) {
                return true;
            }
        }
        return false;
    }

    /** False if Re has no terms with the Ro of this index, or if all are surely zero. */
    static boolean mayCount(TermClass terms, int re, int roIndex) {
        int ro = terms.oddSets[roIndex];
        return roIndex < terms.oddSetsWith(re)
                && Spread.allows(terms.n, re, ro)
                && Spread.allows(terms.n, Sets.complement(re, terms.evens), Sets.complement(ro, terms.odds));
    }

    EvenRows evenRows(int re, int lanes) {
        int notRe = Sets.complement(re, terms.evens);
        return new EvenRows(
                re,
                new Sheets(black, re, terms.evenColumnSets, terms.evenSetsWith(re), blackLabels, lanes),
                new Sheets(white, notRe, notCo, terms.oddSetsWith(re), whiteLabels, lanes));
    }

    /** The strips of Ro, for use with {@code leastRe} and any greater Re. They displace the join's last ones. */
    OddRows oddRows(int ro, int leastRe, Join join) {
        int notRo = Sets.complement(ro, terms.odds);
        return new OddRows(
                ro,
                new Strip(black.partner(), ro, terms.oddSets, terms.oddSetsWith(leastRe), blackLabels, join.blackArena),
                new Strip(white.partner(), notRo, notCe, terms.evenSetsWith(leastRe), whiteLabels, join.whiteArena));
    }
}
