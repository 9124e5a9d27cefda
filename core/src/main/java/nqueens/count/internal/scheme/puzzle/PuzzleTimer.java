package nqueens.count.internal.scheme.puzzle;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import nqueens.count.internal.scheme.puzzle.PuzzleSplitScheme.Band;
import nqueens.count.internal.scheme.puzzle.PuzzleSplitScheme.Task;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.task.TaskTime;

/** Times a piece of a task, to predict the time of a count. */
final class PuzzleTimer {
    private PuzzleTimer() {}

    /** Times the task's first Ro that has any work, with an evenly spaced few of its Re. */
    static TaskTime measure(Task task, double work, Sweeper sweeper, SplittableRandom random, LongSupplier clock) {
        Band band = task.band();
        PuzzleTerms terms = band.terms();
        int[] liveRo = Arrays.stream(task.oddRowSets())
                .filter(ro -> liveRe(band, ro).length > 0)
                .toArray();
        int[] live = liveRe(band, liveRo[0]);
        int[] picked = new int[Math.min(live.length, 1 + band.rowSets().length / 8)];
        double offset = random.nextDouble();
        Arrays.setAll(picked, i -> live[(int) ((i + offset) * live.length / picked.length)]);
        int lanes = sweeper.loops().lanes;

        long start = clock.getAsLong();
        PuzzleBand sheets = new PuzzleBand(terms, picked);
        sheets.helpSlice(liveRo[0], lanes);
        long sliced = clock.getAsLong();
        OddRows odd = OddRows.of(terms, liveRo[0], sweeper);
        long stripped = clock.getAsLong();
        double workPicked = 0;
        for (int i = 0; i < picked.length; i++) {
            odd.solutionsWith(sheets.sheets(i, lanes));
            workPicked += terms.work(picked[i], liveRo[0]);
        }
        long queueing = odd.black().nanosOnKeptQueues() + odd.white().nanosOnKeptQueues();
        long sweeping = clock.getAsLong() - stripped - queueing;

        double stripping = (double) (stripped - sliced + queueing) * liveRo.length;
        return new TaskTime(
                (stripping + sweeping * work / workPicked) / 1e9,
                (sliced - start) / 1e9 / picked.length * band.rowSets().length,
                band.tasks());
    }

    private static int[] liveRe(Band band, int ro) {
        return Arrays.stream(band.rowSets())
                .filter(re -> band.terms().mayCount(re, ro))
                .toArray();
    }
}
