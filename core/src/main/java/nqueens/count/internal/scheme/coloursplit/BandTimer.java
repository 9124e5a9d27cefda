package nqueens.count.internal.scheme.coloursplit;

import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import nqueens.count.internal.scheme.coloursplit.Colours.EvenRows;
import nqueens.count.internal.scheme.coloursplit.Colours.OddRows;
import nqueens.count.internal.task.TaskTime;
import nqueens.count.internal.terms.Bands.Band;
import nqueens.count.internal.terms.Bands.Task;
import nqueens.count.internal.terms.TermClass;
import nqueens.count.internal.terms.Workload;

/** Times a piece of a task, to predict the time of a count. */
final class BandTimer {
    private BandTimer() {}

    /** Times the task's first Ro with an evenly spaced few of its Re. */
    static TaskTime measure(Task task, Join join, SplittableRandom random, LongSupplier clock) {
        Band band = task.band();
        TermClass terms = band.terms();
        int ro = task.from();
        int[] live = band.liveRe(ro);
        while (live.length == 0) {
            live = band.liveRe(++ro);
        }
        int picks = Math.min(live.length, terms.n <= 22 ? 16 : terms.n <= 24 ? 6 : terms.n <= 26 ? 2 : 1);
        double offset = random.nextDouble();
        Colours colours = new Colours(terms);

        long start = clock.getAsLong();
        EvenRows[] evens = new EvenRows[picks];
        double termsPicked = 0;
        for (int i = 0; i < picks; i++) {
            int re = live[(int) ((i + offset) * live.length / picks)];
            evens[i] = colours.evenRows(re, join.lanes());
            termsPicked += Workload.terms(terms, re, ro);
        }
        long sliced = clock.getAsLong();
        OddRows odd = colours.oddRows(terms.oddSets[ro], live[0], join);
        long stripped = clock.getAsLong();
        for (EvenRows even : evens) {
            join.share(terms, even, odd);
        }
        long queueing = odd.black().nanosOnKeptQueues() + odd.white().nanosOnKeptQueues();
        long sweeping = clock.getAsLong() - stripped - queueing;

        double termsInTask = 0;
        for (int each = task.from(); each < task.to(); each++) {
            for (int re : band.liveRe(each)) {
                termsInTask += Workload.terms(terms, re, each);
            }
        }
        double stripping = (double) (stripped - sliced + queueing) * (task.to() - task.from());
        return new TaskTime(
                (stripping + sweeping * termsInTask / termsPicked) / 1e9,
                (sliced - start) / 1e9 / picks * (band.to() - band.from()),
                band.tasks());
    }
}
