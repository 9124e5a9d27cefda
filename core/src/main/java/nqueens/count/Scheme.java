package nqueens.count;

import java.util.ArrayList;
import java.util.List;

/**
 * Cuts the terms of one board into numbered tasks. A task's sum is that of weight * B * W over its terms; all the sums
 * add up to three times the count.
 *
 * <p><b>Frozen:</b> this is the scheme {@value #NAME} of {@code docs/checkpoints.md}. Another way to cut needs another
 * name, and a class beside this one.
 */
final class Scheme {
    static final String NAME = "colour-split-1";
    static final int MAX_SIZE = 28;

    /** Consecutive Re of one class, by index into {@link TermClass#evenRowSets}. Its tasks share their sheets. */
    record Band(TermClass terms, int from, int to, int firstTask, int tasks) {
        int leastRe() {
            return terms.evenRowSets[from];
        }
    }

    /** A band with consecutive Ro, by index into {@link TermClass#oddSets}. */
    record Task(int id, Band band, int from, int to) {}

    final int n;
    final int tasks;
    private final int run;
    private final List<Band> bands = new ArrayList<>();

    Scheme(int n) {
        this.n = n;
        int width = n <= 22 ? 512 : n <= 24 ? 128 : n <= 26 ? 32 : 8;
        run = n <= 22 || n >= 27 ? 1 : 2;
        int next = 0;
        for (TermClass terms : TermClass.of(n)) {
            int[] rowSets = terms.evenRowSets;
            for (int from = 0; from < rowSets.length; from += width) {
                int count = (terms.oddSetsWith(rowSets[from]) + run - 1) / run;
                bands.add(new Band(terms, from, Math.min(rowSets.length, from + width), next, count));
                next += count;
            }
        }
        tasks = next;
    }

    Task task(int id) {
        int low = 0;
        for (int high = bands.size() - 1; low < high; ) {
            int middle = (low + high + 1) / 2;
            if (bands.get(middle).firstTask() <= id) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        Band band = bands.get(low);
        int from = (id - band.firstTask()) * run;
        return new Task(id, band, from, Math.min(band.terms().oddSetsWith(band.leastRe()), from + run));
    }

    /** Dealing the tasks in turn balances the parts, as neighbouring tasks cost about the same. */
    static boolean isInPart(int task, int part, int parts) {
        return task % parts == part - 1;
    }
}
