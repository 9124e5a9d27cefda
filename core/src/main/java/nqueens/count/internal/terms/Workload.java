package nqueens.count.internal.terms;

import nqueens.count.internal.geometry.SubBoard;
import nqueens.count.internal.sweep.Labels;
import nqueens.count.internal.terms.Bands.Task;

/** A rough model of what tasks cost, in units that mean nothing alone. It paces the progress bar and guides sampling. */
public final class Workload {
    private static final int RE_SAMPLED = 8;

    private Workload() {}

    public static double of(Task task) {
        TermClass terms = task.band().terms();
        if (!terms.mayCount()) {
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
    public static double terms(TermClass terms, int re, int roIndex) {
        return terms.mayCountWith(re, roIndex) ? (double) terms.evenSetsWith(re) * terms.oddSetsWith(re) : 0;
    }

    /**
     * Measured, a term costs about the square root of its pairs of placements, as labels skip more of them in larger
     * groups.
     */
    public static double perTerm(TermClass terms) {
        return perColour(terms.n, terms.evenQueens, terms.oddQueens)
                + perColour(terms.n, terms.evens - terms.evenQueens, terms.odds - terms.oddQueens);
    }

    /** One colour's part of that, with so many queens on its even rows and on its odd ones. */
    public static double perColour(int n, int onEvenRows, int onOddRows) {
        SubBoard board = new SubBoard(n, 0, 0);
        return Math.sqrt(Labels.groupSize(board, onEvenRows) * Labels.groupSize(board, onOddRows));
    }

    /** The heap that a count needs, in bytes: a band's sheets, and each thread's strips, queues and scratch. */
    public static long bytesNeeded(int n, int threads) {
        long[] megabytesFrom19 = {40, 64, 128, 256, 512, 1024, 1024, 2048, 2048, 3072};
        long each = n < 19 ? 4 : n <= 22 ? 48 : megabytesFrom19[n - 19];
        long shared = n < 19 ? 8 : n <= 22 ? megabytesFrom19[n - 19] : 0;
        return (shared + each * threads) << 20;
    }
}
