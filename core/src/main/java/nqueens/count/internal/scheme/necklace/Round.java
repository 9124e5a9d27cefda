package nqueens.count.internal.scheme.necklace;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.count.internal.geometry.Sets;

/**
 * The way round the necklaces of a task. They share their Ro and turn in step, so that they share each strip.
 *
 * <p>A turn moves the first row to the end. Here the rows are also mirrored at each turn, so that even rows stay even.
 * Together, that leaves one row where it is, the first and the last by turns, and stands the others on their heads. The
 * colour that does not have the row that stays has only been mirrored, so it keeps its counts.
 */
final class Round {
    final Level level;
    private final int n;

    /** How many row sets each one here stands for. */
    final int weight;

    /** Whether it has every Re of its level. */
    final boolean isWhole;

    /** Black's rows at each step, in each necklace. */
    private final List<int[]> steps = new ArrayList<>();

    private final int firstTurn;

    /**
     * Goes as far as it takes to meet each Ro of an orbit once: half way round, if a mirror leaves the Ro alone.
     *
     * @param evenRowSets the Re before the first turn
     */
    Round(Level level, int[] evenRowSets, int key) {
        this.level = level;
        n = level.n;
        isWhole = evenRowSets.length == level.evenRowSets.length;
        weight = key == level.keys[0] ? 2 : 4;
        int[] orbit = Orbits.of(key, n / 2);
        int length = level.areColoursEqual() ? orbit.length / 2 : orbit.length;
        int[] rows = IntStream.of(evenRowSets)
                .map(re -> Sets.weave(re, orbit[orbit.length - 1]))
                .toArray();
        List<Integer> met = new ArrayList<>();
        int turn = 0;
        for (; steps.size() < length; rows = turned(rows, turn++)) {
            int ro = odd(rows[0]);
            int kind = level.areColoursEqual() ? Math.min(ro, Sets.complement(ro, n / 2)) : ro;
            if (met.contains(kind)) { // the way doubles back here, so this is one end of it
                met.clear();
                steps.clear();
            }
            met.add(kind);
            steps.add(rows);
        }
        firstTurn = turn - length;
    }

    private int[] turned(int[] rowSets, int turn) {
        return IntStream.of(rowSets)
                .map(rows -> turn % 2 == 0
                        ? (rows & 1) | Sets.reverse(rows >>> 1, n - 1) << 1
                        : (rows & 1 << (n - 1)) | Sets.reverse(rows, n - 1))
                .toArray();
    }

    double work() {
        return steps() * necklaces() * level.workPerStep();
    }

    int steps() {
        return steps.size();
    }

    int necklaces() {
        return steps.get(0).length;
    }

    /** The rows of one colour, of the whole board. */
    int rows(int step, int necklace, boolean isBlack) {
        int black = steps.get(step)[necklace];
        return isBlack ? black : Sets.complement(black, n);
    }

    /** Whether a colour with these rows at this step must be counted afresh. */
    boolean hasChanged(int step, int rows) {
        int stayed = (firstTurn + step) % 2 == 1 ? 0 : n - 1;
        return step == 0 || (rows >>> stayed & 1) == 1;
    }

    static int even(int rows) {
        return Sets.evenMembers(rows);
    }

    static int odd(int rows) {
        return Sets.evenMembers(rows >>> 1);
    }
}
