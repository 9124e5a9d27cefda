package nqueens.count.internal.scheme.coloursplit;

import java.util.concurrent.atomic.AtomicInteger;
import nqueens.count.internal.scheme.coloursplit.Colours.EvenRows;
import nqueens.count.internal.terms.Bands.Band;
import org.jspecify.annotations.Nullable;

/** The sheets of a band, which the threads slice together and then share. */
final class SlicedBand {
    final Band band;
    final Colours colours;
    private final @Nullable EvenRows[] rows;
    private final Object[] locks;
    private final AtomicInteger unclaimed = new AtomicInteger();

    SlicedBand(Band band) {
        this.band = band;
        colours = new Colours(band.terms());
        rows = new EvenRows[band.to() - band.from()];
        locks = new Object[rows.length];
        for (int i = 0; i < locks.length; i++) {
            locks[i] = new Object();
        }
    }

    void helpSlice(int lanes) {
        for (int i = unclaimed.getAndIncrement(); i < rows.length; i = unclaimed.getAndIncrement()) {
            if (band.terms().mayCountWith(band.terms().evenRowSets[band.from() + i])) {
                rows(i, lanes);
            }
        }
    }

    EvenRows rows(int i, int lanes) {
        synchronized (locks[i]) {
            EvenRows sliced = rows[i];
            if (sliced == null) {
                sliced = colours.evenRows(band.terms().evenRowSets[band.from() + i], lanes);
                rows[i] = sliced;
            }
            return sliced;
        }
    }
}
