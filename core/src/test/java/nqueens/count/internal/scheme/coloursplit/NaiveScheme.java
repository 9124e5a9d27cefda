package nqueens.count.internal.scheme.coloursplit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The scheme colour-split-1, written from docs/checkpoints.md alone, with each term counted by plain backtracking. */
public final class NaiveScheme {
    public record Task(int size, List<Integer> res, List<Integer> ros) {}

    public final List<Task> tasks = new ArrayList<>();
    private final int n;
    private final int e;
    private final int o;

    NaiveScheme(int n) {
        this(n, a -> true, n <= 22 ? 512 : n <= 24 ? 128 : n <= 26 ? 32 : 8, n >= 23 && n <= 26 ? 2 : 1);
    }

    public NaiveScheme(int n, IntPredicate sizes, int band, int run) {
        this.n = n;
        e = (n + 1) / 2;
        o = n / 2;
        for (int a : IntStream.rangeClosed(n % 2 == 1 ? 1 : (e + 1) / 2, e)
                .filter(sizes)
                .toArray()) {
            List<Integer> allRe =
                    sets(e, a).stream().filter(re -> evenKey(re) == re).toList();
            List<Integer> allRo = sets(o, a - e + o).stream()
                    .sorted(Comparator.comparing(ro -> -oddKey(ro)))
                    .toList();
            for (List<Integer> res : cut(allRe, band)) {
                int least = res.get(0);
                for (List<Integer> ros :
                        cut(allRo.stream().filter(ro -> oddKey(ro) >= least).toList(), run)) {
                    tasks.add(new Task(a, res, ros));
                }
            }
        }
    }

    public long sum(Task task) {
        long sum = 0;
        for (int re : task.res()) {
            List<Integer> ces = sets(e, task.size()).stream()
                    .filter(ce -> evenKey(ce) >= re)
                    .toList();
            List<Integer> cos = sets(o, task.size() - e + o).stream()
                    .filter(co -> oddKey(co) >= re)
                    .toList();
            for (int ro : task.ros()) {
                for (int ce : ces) {
                    for (int co : cos) {
                        long weight = weight(re, ro, ce, co);
                        long black = weight == 0 ? 0 : placements(n, 0, lines(re, ro), lines(ce, co));
                        sum += black == 0 ? 0 : weight * black * placements(n, 1, ~lines(re, ro), ~lines(ce, co));
                    }
                }
            }
        }
        return sum;
    }

    private long weight(int re, int ro, int ce, int co) {
        if (n % 2 == 1) {
            return ce != evenKey(ce)
                    ? 0
                    : 3L * (re == rev(re, e) ? 1 : 2) * (ce == rev(ce, e) ? 1 : 2) * (ce == re ? 1 : 2);
        }
        long ties = IntStream.of(re, oddKey(ro), evenKey(ce), oddKey(co))
                .filter(key -> key == re)
                .count();
        return oddKey(ro) < re ? 0 : 24 / ties;
    }

    public static int lines(int even, int odd) {
        int lines = 0;
        for (int i = 0; i < 15; i++) {
            lines |= (even >> i & 1) << (2 * i) | (odd >> i & 1) << (2 * i + 1);
        }
        return lines;
    }

    /** Peaceful placements on one colour that use exactly these rows and columns. */
    public static long placements(int n, int colour, int rows, int columns) {
        return place(colour, rows & ((1 << n) - 1), columns & ((1 << n) - 1), 0, 0);
    }

    private static long place(int colour, int rows, int columns, long sums, long differences) {
        if (rows == 0) {
            return 1;
        }
        int row = Integer.numberOfTrailingZeros(rows);
        long count = 0;
        for (int rest = columns & 0x55555555 << ((row + colour) % 2); rest != 0; rest &= rest - 1) {
            int column = Integer.numberOfTrailingZeros(rest);
            long sum = 1L << (row + column);
            long difference = 1L << (row - column + 30);
            if ((sums & sum) == 0 && (differences & difference) == 0) {
                count += place(colour, rows & (rows - 1), columns ^ 1 << column, sums | sum, differences | difference);
            }
        }
        return count;
    }

    private int evenKey(int set) {
        if (n % 2 == 1) {
            return Math.min(set, rev(set, e));
        }
        return 2 * Integer.bitCount(set) == e ? Math.min(set, (1 << e) - 1 - set) : set;
    }

    private int oddKey(int set) {
        return n % 2 == 1 ? Integer.MAX_VALUE : evenKey(rev(set, o));
    }

    public static int rev(int set, int width) {
        return IntStream.range(0, width)
                .map(i -> (set >> i & 1) << (width - 1 - i))
                .sum();
    }

    public static List<Integer> sets(int width, int size) {
        return IntStream.range(0, 1 << width)
                .filter(set -> Integer.bitCount(set) == size)
                .boxed()
                .toList();
    }

    public static <T> List<List<T>> cut(List<T> items, int length) {
        return IntStream.range(0, (items.size() + length - 1) / length)
                .mapToObj(i -> items.subList(i * length, Math.min(items.size(), (i + 1) * length)))
                .toList();
    }
}
