package nqueens.count.internal.scheme.necklace;

import static nqueens.count.internal.scheme.coloursplit.NaiveScheme.cut;
import static nqueens.count.internal.scheme.coloursplit.NaiveScheme.lines;
import static nqueens.count.internal.scheme.coloursplit.NaiveScheme.placements;
import static nqueens.count.internal.scheme.coloursplit.NaiveScheme.rev;
import static nqueens.count.internal.scheme.coloursplit.NaiveScheme.sets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;
import nqueens.count.internal.scheme.coloursplit.NaiveScheme;

/** The scheme necklace-1, written from docs/checkpoints.md alone, with each term counted by plain backtracking. */
final class NaiveNecklaces {
    /** The run has one list of Re for each level of the band that goes with the odd key. */
    record Task(int size, int oddKey, List<List<Integer>> run) {}

    record Rows(int re, int ro) {}

    final NaiveScheme lopsided;
    final List<Task> tasks = new ArrayList<>();
    private final int n;
    private final int e;
    private final int o;
    private final Map<List<Integer>, List<Integer>> orbits = new HashMap<>();

    NaiveNecklaces(int n) {
        this(n, n <= 24 ? 3 : 1, n <= 25 ? 100 : n <= 27 ? 7 : 1);
    }

    NaiveNecklaces(int n, int bandLength, int runLength) {
        this.n = n;
        e = (n + 1) / 2;
        o = n / 2;
        lopsided =
                new NaiveScheme(n, this::isLopsided, n <= 22 ? 64 : n <= 24 ? 16 : n <= 26 ? 8 : 2, n <= 24 ? 8 : 16);
        for (int a = n % 2 == 1 ? 1 : (e + 1) / 2; a <= e; a++) {
            for (List<Integer> band : isLopsided(a) ? List.<List<Integer>>of() : cut(keys(e, a), bandLength)) {
                for (int oddKey : keys(o, a - e + o)) {
                    List<List<List<Integer>>> levels = band.stream()
                            .filter(key -> n % 2 == 1 || key <= oddKey)
                            .map(key -> cut(orbit(key, e), runLength))
                            .toList();
                    for (int run : IntStream.range(
                                    0, levels.isEmpty() ? 0 : levels.get(0).size())
                            .toArray()) {
                        tasks.add(new Task(
                                a,
                                oddKey,
                                levels.stream().map(runs -> runs.get(run)).toList()));
                    }
                }
            }
        }
    }

    private boolean isLopsided(int a) {
        int black = 2 * a - e + o;
        return 100 * Math.max(black, n - black) >= (n % 2 == 0 ? 64 : 62) * n;
    }

    long sum(Task task) {
        long sum = 0;
        for (int first : task.run().stream().flatMap(List::stream).toList()) {
            for (Rows rows : visited(first, task.oddKey())) {
                int lines = lines(rows.re(), rows.ro());
                for (int ce : sets(e, task.size())) {
                    for (int co : sets(o, task.size() - e + o)) {
                        long weight = weight(rows, ce, co);
                        long black = weight == 0 ? 0 : placements(n, 0, lines, lines(ce, co));
                        sum += black == 0 ? 0 : weight * black * placements(n, 1, ~lines, ~lines(ce, co));
                    }
                }
            }
        }
        return sum;
    }

    /** 0 for a term that is not kept. */
    long weight(Rows rows, int ce, int co) {
        int k = key(rows.re(), e);
        if (n % 2 == 1) {
            return key(ce, e) < k ? 0 : 3L * (rows.ro() == rev(rows.ro(), o) ? 1 : 2) * (key(ce, e) == k ? 1 : 2);
        }
        int lesser = Math.min(key(ce, e), key(co, o));
        return lesser < k ? 0 : 6L * (key(rows.ro(), o) == k ? 1 : 2) * (lesser == k ? 1 : 2);
    }

    List<Rows> visited(int re, int oddKey) {
        List<Integer> orbit = orbit(oddKey, o);
        List<Rows> walk = new ArrayList<>(List.of(new Rows(re, orbit.get(orbit.size() - 1))));
        for (int turn = 0; turn < 2 * n; turn++) {
            walk.add(turned(walk.get(turn), turn));
        }
        List<Integer> wanted =
                orbit.stream().map(this::pairOf).distinct().sorted().toList();
        for (int from = 0; ; from++) {
            List<Rows> stretch = walk.subList(from, from + wanted.size());
            if (stretch.stream()
                    .map(rows -> pairOf(rows.ro()))
                    .sorted()
                    .toList()
                    .equals(wanted)) {
                return stretch;
            }
        }
    }

    /** The lesser of an Ro and its twin. */
    private int pairOf(int ro) {
        return Math.min(ro, n % 2 == 1 ? rev(ro, o) : hasComplements(ro) ? (1 << o) - 1 - ro : ro);
    }

    private Rows turned(Rows rows, int turn) {
        if (n % 2 == 1) {
            return new Rows(rotated(rows.re(), e), rotated(rows.ro(), o));
        }
        int[] halves = new int[2];
        for (int row = 0; row < n; row++) {
            int to = turn % 2 == 0 ? (row == 0 ? 0 : n - row) : (row == n - 1 ? row : n - 2 - row);
            halves[to % 2] |= ((row % 2 == 0 ? rows.re() : rows.ro()) >> (row / 2) & 1) << (to / 2);
        }
        return new Rows(halves[0], halves[1]);
    }

    private List<Integer> keys(int width, int size) {
        return sets(width, size).stream().filter(set -> key(set, width) == set).toList();
    }

    private int key(int set, int width) {
        return orbit(set, width).get(0);
    }

    private List<Integer> orbit(int set, int width) {
        return orbits.computeIfAbsent(List.of(set, width), unused -> {
            TreeSet<Integer> orbit = new TreeSet<>();
            for (int image = set, turn = 0; turn < width; turn++, image = rotated(image, width)) {
                for (int either : List.of(image, rev(image, width))) {
                    orbit.add(either);
                    orbit.add(hasComplements(set) ? (1 << width) - 1 - either : either);
                }
            }
            return List.copyOf(orbit);
        });
    }

    private boolean hasComplements(int set) {
        return n == 4 * Integer.bitCount(set);
    }

    private static int rotated(int set, int width) {
        return IntStream.range(0, width)
                .map(i -> (set >> i & 1) << ((i + 1) % width))
                .sum();
    }
}
