package nqueens.count.internal.scheme.coloursplit;

import nqueens.count.internal.geometry.SubBoard;
import nqueens.count.internal.scheme.coloursplit.Bands.Task;
import nqueens.count.internal.sweep.Labels;

/** A rough model of what tasks cost, in units that mean nothing alone. It paces the progress bar and guides sampling. */
public final class Workload {
    private static final int RE_SAMPLED = 8;

    private Workload() {}

    public static double of(Task task) {
        TermClass terms = task.band().terms();
        if (!Colours.mayCount(terms)) {
            return 0;
        }
        int width = task.band().to() - task.band().from();
        int samples = Math.min(width, RE_SAMPLED);
        double work = 0;
        for (int i = 0; i < samples; i++) {
            int re = terms.evenRowSets[task.band().from() + (2 * i + 1) * width / (2 * samples)];
            for (int ro = task.from(); ro < task.to(); ro++) {
                work += terms(terms, re, ro);
            }
        }
        return work * width / samples * perTerm(terms);
    }

    /** The terms that are swept for one Re and the Ro with this index. */
    static double terms(TermClass terms, int re, int roIndex) {
        return Colours.mayCount(terms, re, roIndex) ? (double) terms.evenSetsWith(re) * terms.oddSetsWith(re) : 0;
    }

    /** Labels spare more as groups grow: measured, a term costs about the square root of its pairs. */
    public static double perTerm(TermClass terms) {
        SubBoard board = new SubBoard(terms.n, 0, 0);
        double black = Labels.groupSize(board, terms.evenQueens) * Labels.groupSize(board, terms.oddQueens);
        double white = Labels.groupSize(board, terms.evens - terms.evenQueens)
                * Labels.groupSize(board, terms.odds - terms.oddQueens);
        return Math.sqrt(black) + Math.sqrt(white);
    }

    /** The heap that a count needs, in bytes: a band's sheets, and each thread's strips, queues and scratch. */
    public static long bytesNeeded(int n, int threads) {
        long[] megabytesFrom19 = {40, 64, 128, 256, 512, 1024, 1024, 2048, 2048, 3072};
        long each = n < 19 ? 4 : n <= 22 ? 48 : megabytesFrom19[n - 19];
        long shared = n < 19 ? 8 : n <= 22 ? megabytesFrom19[n - 19] : 0;
        return (shared + each * threads) << 20;
    }
}
