package nqueens.count.internal.scheme.coloursplit;

import nqueens.count.internal.geometry.Sets;
import nqueens.count.internal.geometry.Spread;
import nqueens.count.internal.sweep.Sheets;
import nqueens.count.internal.sweep.Strip;

/** Both colours of one class of terms, and which of its row sets may count. */
public final class Colours {
    private final Colour black;
    private final Colour white;

    /** The sheets of one Re. Black's groups are its Ce; white's are the complements of its Co. */
    record EvenRows(int re, Sheets black, Sheets white) {}

    /** The strips of one Ro. Black's groups are its Co; white's are the complements of its Ce. */
    record OddRows(int ro, Strip black, Strip white) {}

    Colours(TermClass terms) {
        black = new Colour(terms, true);
        white = new Colour(terms, false);
    }

    /** False if every term of the class is surely zero. */
    static boolean mayCount(TermClass terms) {
        return Spread.allows(terms.n, terms.fullerColour());
    }

    /** False if every term of this Re is surely zero. */
    public static boolean mayCount(TermClass terms, int re) {
        for (int roIndex = 0; roIndex < terms.oddSetsWith(re); roIndex++) {
            if (mayCount(terms, re, roIndex)) {
                return true;
            }
        }
        return false;
    }

    /** False if Re has no terms with the Ro of this index, or if all are surely zero. */
    public static boolean mayCount(TermClass terms, int re, int roIndex) {
        int ro = terms.oddSets[roIndex];
        return roIndex < terms.oddSetsWith(re)
                && Spread.allows(terms.n, re, ro)
                && Spread.allows(terms.n, Sets.complement(re, terms.evens), Sets.complement(ro, terms.odds));
    }

    EvenRows evenRows(int re, int lanes) {
        return new EvenRows(re, black.sheets(re, lanes), white.sheets(re, lanes));
    }

    /** The strips of Ro, for use with {@code leastRe} and any greater Re. They displace the join's last ones. */
    OddRows oddRows(int ro, int leastRe, Join join) {
        return new OddRows(ro, black.strip(ro, leastRe, join.blackArena), white.strip(ro, leastRe, join.whiteArena));
    }
}
