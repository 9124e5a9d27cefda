package nqueens.count;

import java.util.Arrays;
import nqueens.count.internal.task.Scheme;
import nqueens.search.SeededRandom;

/** Picks the tasks to count twice. */
final class Recheck {
    private Recheck() {}

    /** A share, rounded up, of those of these tasks that have any work; in ascending order. */
    static int[] draw(Scheme scheme, int[] tasks, double share, long seed) {
        if (share == 0) {
            return new int[0];
        }
        int[] live = Arrays.stream(tasks).filter(task -> scheme.work(task) > 0).toArray();
        new SeededRandom(seed).shuffle(live);
        int[] drawn = Arrays.copyOf(live, (int) Math.ceil(share * live.length));
        Arrays.sort(drawn);
        return drawn;
    }
}
