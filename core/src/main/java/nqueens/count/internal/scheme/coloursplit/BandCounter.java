package nqueens.count.internal.scheme.coloursplit;

import nqueens.count.internal.scheme.coloursplit.Colours.OddRows;
import nqueens.count.internal.task.SharedTables;
import nqueens.count.internal.task.TaskCounter;
import nqueens.count.internal.terms.Bands.Band;
import nqueens.count.internal.terms.Bands.Task;
import nqueens.count.internal.terms.TermClass;
import org.jspecify.annotations.Nullable;

/** Sums the tasks of {@link ColourSplitScheme} on one thread. It holds one band's sheets at a time. */
final class BandCounter implements TaskCounter {
    private final ColourSplitScheme scheme;
    private final SharedTables<Band, SlicedBand> bands;
    private final Join join;
    private @Nullable SlicedBand held;

    BandCounter(ColourSplitScheme scheme, SharedTables<Band, SlicedBand> bands, Join join) {
        this.scheme = scheme;
        this.bands = bands;
        this.join = join;
    }

    /** At most 3 Q(28), about 7.6e18, so it fits a long; the additions check it all the same. */
    @Override
    public long sum(int id) {
        Task task = scheme.task(id);
        Band band = task.band();
        TermClass terms = band.terms();
        if (!terms.mayCount()) {
            return 0;
        }
        long sum = 0;
        for (int ro = task.from(); ro < task.to(); ro++) {
            OddRows odd = null;
            for (int i = band.from(); i < band.to(); i++) {
                if (terms.mayCountWith(terms.evenRowSets[i], ro)) {
                    SlicedBand sliced = hold(band);
                    odd = odd != null ? odd : sliced.colours.oddRows(terms.oddSets[ro], terms.evenRowSets[i], join);
                    sum = Math.addExact(sum, join.share(terms, sliced.rows(i - band.from(), join.lanes()), odd));
                }
            }
        }
        return sum;
    }

    private SlicedBand hold(Band band) {
        if (held == null || held.band.firstTask() != band.firstTask()) {
            held = null; // frees the old band before the new one grows
            held = bands.take(band, SlicedBand::new);
            held.helpSlice(join.lanes());
        }
        return held;
    }
}
