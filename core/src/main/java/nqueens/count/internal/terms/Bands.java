package nqueens.count.internal.terms;

import java.util.Arrays;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Cuts some classes of terms into numbered tasks: each is a band of Re with a run of Ro. */
public final class Bands {
    /** Consecutive Re of one class, by index into {@link TermClass#evenRowSets}. Its tasks share their tables. */
    public record Band(TermClass terms, int from, int to, int firstTask, int tasks) {
        public int leastRe() {
            return terms.evenRowSets[from];
        }

        public IntStream rowSets() {
            return Arrays.stream(terms.evenRowSets, from, to);
        }

        /** Its Re that may have a term that is not zero with the Ro of this index. */
        public int[] liveRe(int roIndex) {
            return rowSets().filter(re -> terms.mayCountWith(re, roIndex)).toArray();
        }
    }

    /** A band with consecutive Ro, by index into {@link TermClass#oddSets}. */
    public record Task(Band band, int from, int to) {}

    private final int run;
    private final NavigableMap<Integer, Band> byFirstTask = new TreeMap<>();
    private final int tasks;

    /** A band has {@code width} row sets, and a run has {@code run}. */
    public Bands(int n, Predicate<TermClass> classes, int width, int run) {
        this.run = run;
        int next = 0;
        for (TermClass terms : TermClass.of(n)) {
            int[] rowSets = terms.evenRowSets;
            for (int from = 0; from < rowSets.length && classes.test(terms); from += width) {
                int count = (terms.oddSetsWith(rowSets[from]) + run - 1) / run;
                byFirstTask.put(next, new Band(terms, from, Math.min(rowSets.length, from + width), next, count));
                next += count;
            }
        }
        tasks = next;
    }

    public int tasks() {
        return tasks;
    }

    public Task task(int id) {
        Band band = Objects.requireNonNull(byFirstTask.floorEntry(id)).getValue();
        int from = (id - band.firstTask()) * run;
        return new Task(band, from, Math.min(band.terms().oddSetsWith(band.leastRe()), from + run));
    }
}
