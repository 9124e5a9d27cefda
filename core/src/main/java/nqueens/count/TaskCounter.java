package nqueens.count;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import nqueens.count.Colours.EvenRows;
import nqueens.count.Colours.OddRows;
import nqueens.count.Scheme.Band;
import nqueens.count.Scheme.Task;
import org.jspecify.annotations.Nullable;

/** Sums tasks on one thread. Counters made from one {@link Shelf} build each band's sheets together, and share them. */
final class TaskCounter {
    private final Shelf shelf;
    private final Join join;
    private @Nullable SlicedBand held;

    /** The bands in use. Each lives only while some counter holds it, so there is at most one for each thread. */
    static final class Shelf {
        private final Map<Integer, WeakReference<SlicedBand>> byFirstTask = new HashMap<>();

        private synchronized SlicedBand take(Band band) {
            WeakReference<SlicedBand> known = byFirstTask.get(band.firstTask());
            SlicedBand sliced = known == null ? null : known.get();
            if (sliced == null) {
                sliced = new SlicedBand(band);
                byFirstTask.put(band.firstTask(), new WeakReference<>(sliced));
            }
            return sliced;
        }
    }

    TaskCounter(Shelf shelf, Join join) {
        this.shelf = shelf;
        this.join = join;
    }

    TaskSum timed(Task task, Kernel kernel) {
        long start = System.nanoTime();
        long sum = sum(task);
        return new TaskSum(task.id(), sum, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start), kernel);
    }

    /** At most 3 Q(28), about 7.6e18, so it fits a long; the additions check it all the same. */
    long sum(Task task) {
        Band band = task.band();
        TermClass terms = band.terms();
        if (!Colours.mayCount(terms)) {
            return 0;
        }
        long sum = 0;
        for (int ro = task.from(); ro < task.to(); ro++) {
            OddRows odd = null;
            for (int i = band.from(); i < band.to(); i++) {
                if (Colours.mayCount(terms, terms.evenRowSets[i], ro)) {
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
            held = shelf.take(band);
            held.helpSlice(join.lanes());
        }
        return held;
    }

    private static final class SlicedBand {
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
                if (Colours.mayCount(band.terms(), band.terms().evenRowSets[band.from() + i])) {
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
}
