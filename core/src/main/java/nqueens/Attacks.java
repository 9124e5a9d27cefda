package nqueens;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The attacking pairs among any queens on distinct squares of an n by n board, row attacks included. */
public final class Attacks {
    /** Lines are counted n at a time, or this many, which bounds the memory at 128 MB. */
    private static final int WINDOW = 1 << 25;

    /** Two queens that attack each other, in the order of the list that they came from. */
    public record Pair(Square first, Square second) {}

    private enum Direction {
        ROW,
        COLUMN,
        RISING,
        FALLING;

        int line(Square square, int n) {
            return switch (this) {
                case ROW -> square.row();
                case COLUMN -> square.column();
                case RISING -> square.row() + square.column();
                case FALLING -> square.row() - square.column() + n - 1;
            };
        }

        int lines(int n) {
            return this == ROW || this == COLUMN ? n : 2 * n - 1;
        }
    }

    private Attacks() {}

    /** How many pairs attack. A billion queens make fewer than 2^59 pairs, so the count is exact. */
    public static long count(int n, List<Square> queens) {
        long pairs = 0;
        int[] onLine = new int[Math.max(1, Math.min(WINDOW, n))];
        for (Direction direction : Direction.values()) {
            for (int first = 0; first < direction.lines(n); first += onLine.length) {
                Arrays.fill(onLine, 0);
                for (int i = 0; i < queens.size(); i++) {
                    int line = direction.line(queens.get(i), n) - first;
                    if (line >= 0 && line < onLine.length) {
                        pairs += onLine[line]++;
                    }
                }
            }
        }
        return pairs;
    }

    /**
     * The first {@code limit} attacking pairs among queens in reading order, ordered by their first queen and then their
     * second. O(n) for a small limit.
     */
    public static List<Pair> pairs(int n, List<Square> queens, int limit) {
        if (limit < 0) {
            throw new BadInputException("the limit is " + limit + "; expected 0 or more");
        }
        List<Pair> pairs = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            pairs.addAll(pairsAlong(direction, n, queens, limit));
        }
        pairs.sort(Comparator.comparing(Pair::first).thenComparing(Pair::second));
        return List.copyOf(pairs.subList(0, Math.min(limit, pairs.size())));
    }

    private static List<Pair> pairsAlong(Direction direction, int n, List<Square> queens, int limit) {
        BitSet seen = new BitSet(direction.lines(n));
        BitSet shared = new BitSet();
        for (Square queen : queens) {
            int line = direction.line(queen, n);
            (seen.get(line) ? shared : seen).set(line);
        }
        // The first pairs lie on the first shared lines, among the first queens of each.
        Map<Integer, List<Square>> lines = new HashMap<>();
        for (int i = 0; i < queens.size() && !shared.isEmpty(); i++) {
            int line = direction.line(queens.get(i), n);
            if (shared.get(line) && (lines.size() < limit || lines.containsKey(line))) {
                List<Square> onLine = lines.computeIfAbsent(line, unused -> new ArrayList<>());
                if (onLine.size() <= limit) {
                    onLine.add(queens.get(i));
                }
            }
        }
        List<Pair> pairs = new ArrayList<>();
        for (List<Square> onLine : lines.values()) {
            long end = (long) pairs.size() + limit;
            for (int i = 0; i < onLine.size(); i++) {
                for (int j = i + 1; j < onLine.size() && pairs.size() < end; j++) {
                    pairs.add(new Pair(onLine.get(i), onLine.get(j)));
                }
            }
        }
        return pairs;
    }
}
