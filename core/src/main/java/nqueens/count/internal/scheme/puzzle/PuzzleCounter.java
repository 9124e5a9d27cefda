package nqueens.count.internal.scheme.puzzle;

import nqueens.count.internal.scheme.puzzle.PuzzleSplitScheme.Band;
import nqueens.count.internal.scheme.puzzle.PuzzleSplitScheme.Task;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.task.SharedTables;
import nqueens.count.internal.task.TaskCounter;
import org.jspecify.annotations.Nullable;

/** Sums the tasks of {@link PuzzleSplitScheme} on one thread. It holds one band's sheets at a time. */
final class PuzzleCounter implements TaskCounter {
    private final PuzzleSplitScheme scheme;
    private final SharedTables<Band, PuzzleBand> bands;
    private final Sweeper sweeper;
    private @Nullable PuzzleBand held;
    private int heldFrom;

    PuzzleCounter(PuzzleSplitScheme scheme, SharedTables<Band, PuzzleBand> bands, Sweeper sweeper) {
        this.scheme = scheme;
        this.bands = bands;
        this.sweeper = sweeper;
    }

    @Override
    public long sum(int id) {
        Task task = scheme.task(id);
        Band band = task.band();
        int lanes = sweeper.loops().lanes;
        long sum = 0;
        for (int ro : task.oddRowSets()) {
            OddRows odd = null;
            for (int i = 0; i < band.rowSets().length; i++) {
                if (band.terms().mayCount(band.rowSets()[i], ro)) {
                    PuzzleBand sliced = hold(band);
                    if (odd == null) {
                        sliced.helpSlice(ro, lanes);
                        odd = OddRows.of(band.terms(), ro, sweeper);
                    }
                    sum = Math.addExact(sum, odd.solutionsWith(sliced.sheets(i, lanes)));
                }
            }
        }
        return sum;
    }

    private PuzzleBand hold(Band band) {
        if (held == null || heldFrom != band.firstTask()) {
            held = null; // frees the old band before the new one grows
            held = bands.take(band, key -> new PuzzleBand(key.terms(), key.rowSets()));
            heldFrom = band.firstTask();
        }
        return held;
    }
}
