package nqueens.count.internal.scheme.necklace;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.count.internal.geometry.Sets;

/**
 * Takes some necklaces of one level through all their turns, and lists the rows that each has at each step. They have
 * the same Ro and turn together, so one strip serves them all at each step.
 */
final class Round {
    final NecklaceLevel level;

    /** Whether it has every Re of its level. */
    final boolean isWhole;

    private final Rules rules;
    private final int oddKey;

    /** Black's rows at each step, in each necklace. */
    private final List<int[]> steps = new ArrayList<>();

    /** How many turns come before the first step. */
    private final int firstTurn;

    /**
     * Turns until each Ro of the orbit has been met once. An Ro and its {@linkplain Rules#twinOf twin} have the same
     * sum, so either will do. If the necklace of Ro is its own mirror image, half the turns are enough.
     *
     * @param evenRowSets the Re before the first turn
     */
    Round(NecklaceLevel level, int[] evenRowSets, int[] oddOrbit) {
        this.level = level;
        rules = level.rules;
        isWhole = evenRowSets.length == level.evenRowSets.length;
        oddKey = oddOrbit[0];
        long length = length(rules, oddOrbit);
        int[] rows = IntStream.of(evenRowSets)
                .map(re -> Sets.weave(re, oddOrbit[oddOrbit.length - 1]))
                .toArray();
        int turn = 0;
        for (; steps.size() < length; rows = turned(rows, turn++)) {
            while (hasMet(odd(rows[0]))) {
                steps.remove(0); // the turns have begun to repeat their Ro in reverse, so start from here
            }
            steps.add(rows);
        }
        firstTurn = turn - steps.size();
    }

    /** How many steps a round has. */
    static long length(Rules rules, int[] oddOrbit) {
        return IntStream.of(oddOrbit).filter(ro -> ro <= rules.twinOf(ro)).count();
    }

    private boolean hasMet(int ro) {
        for (int[] rows : steps) {
            if (odd(rows[0]) == ro || odd(rows[0]) == rules.twinOf(ro)) {
                return true;
            }
        }
        return false;
    }

    private int[] turned(int[] rowSets, int turn) {
        int[] turned = new int[rowSets.length];
        for (int i = 0; i < turned.length; i++) {
            turned[i] = rules.turned(rowSets[i], turn);
        }
        return turned;
    }

    double work() {
        return steps() * necklaces() * level.workPerStep;
    }

    int steps() {
        return steps.size();
    }

    int necklaces() {
        return steps.get(0).length;
    }

    /** How many row sets each one at this step stands for. */
    int weight(int step) {
        return rules.rowWeight(odd(steps.get(step)[0]), level.key(), oddKey);
    }

    /** The rows, of the whole board, of the fuller colour or of the lighter. */
    int rows(int step, int necklace, boolean isFuller) {
        int black = steps.get(step)[necklace];
        return isFuller == rules.isBlackFuller ? black : Sets.complement(black, rules.n);
    }

    /** Whether a colour with these rows at this step must be counted afresh. */
    boolean hasChanged(int step, int rows) {
        return step == 0 || (rows & rules.rowsThatMatter(firstTurn + step - 1)) != 0;
    }

    static int even(int rows) {
        return Sets.evenMembers(rows);
    }

    static int odd(int rows) {
        return Sets.evenMembers(rows >>> 1);
    }
}
