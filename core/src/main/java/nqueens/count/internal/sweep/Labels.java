package nqueens.count.internal.sweep;

import java.util.Arrays;
import nqueens.count.internal.geometry.Sets;
import nqueens.count.internal.geometry.SubBoard;

/**
 * The labels that a sheet may carry, and what each costs. A label is a set of popular diagonals, as bits, that every
 * placement on the sheet uses. The sheet then need only meet the partner's placements that use none of them.
 */
public final class Labels {
    /** A label is worth trying if a group of average size has this many placements that fit it. */
    private static final double LEAST_FITTING = 3.0;
    /** A sheet's fixed cost, in placements met for each group. */
    private static final double OVERHEAD = 8;
    /**
     * Always taking the cheapest label leaves many nearly empty sheets. Raising each cost to this power, found by
     * trial, avoids that.
     */
    private static final double COST_POWER = 0.3;

    /** How many diagonals are popular. */
    final int popular;
    /** The labels, cheapest first; the last is the empty one, which fits everything. */
    final int[] all;
    /** What the packer takes a sheet with each label to cost. */
    final double[] cost;

    private final int[] bitOfDiagonal;

    /** Labels for sheets of {@code queens} queens on {@code board}, which meet {@code partnerQueens} queens. */
    public Labels(SubBoard board, int queens, int partnerQueens) {
        double[] use = board.diagonalUse(queens);
        double[] partnerUse = board.partner().diagonalUse(partnerQueens);
        int[] unpopularity = new int[use.length];
        for (int diagonal = 0; diagonal < use.length; diagonal++) {
            unpopularity[diagonal] = (int) (-1e6 * use[diagonal] * partnerUse[diagonal]);
        }
        // More and longer labels spare more pairs, but each needs its queue: larger boards repay more of them.
        int n = board.n();
        popular = Math.min(n <= 19 ? 4 : n <= 21 ? 6 : n <= 22 ? 9 : n <= 24 ? 10 : 11, use.length);
        int longest = n <= 24 ? 4 : 5;
        int[] diagonals = Sets.ascendingOrder(unpopularity);
        bitOfDiagonal = new int[use.length];
        for (int i = 0; i < popular; i++) {
            bitOfDiagonal[diagonals[i]] = 1 << i;
        }

        double[] fitting = new double[1 << popular];
        double[] met = new double[1 << popular];
        fitting[0] = groupSize(board, queens);
        met[0] = groupSize(board.partner(), partnerQueens);
        int[] labels = new int[1 << popular];
        int[] dearness = new int[1 << popular];
        int found = 1;
        dearness[0] = Integer.MAX_VALUE;
        for (int label = 1; label < 1 << popular; label++) {
            int diagonal = diagonals[Integer.numberOfTrailingZeros(label)];
            fitting[label] = fitting[label & (label - 1)] * use[diagonal];
            met[label] = met[label & (label - 1)] * Math.max(0.1, 1 - partnerUse[diagonal]);
            if (Integer.bitCount(label) <= longest && fitting[label] >= LEAST_FITTING) {
                labels[found] = label;
                dearness[found++] = (int) (1e6 * met[label] / met[0]);
            }
        }
        all = Sets.ascendingOrder(Arrays.copyOf(dearness, found));
        cost = new double[found];
        for (int i = 0; i < found; i++) {
            all[i] = labels[all[i]];
            cost[i] = Math.pow(met[all[i]] + OVERHEAD, COST_POWER);
        }
    }

    /** The popular diagonals through a square of either sub-board of the colour. */
    int patternOf(SubBoard board, int row, int column) {
        return bitOfDiagonal[board.rising(row, column)] | bitOfDiagonal[board.falling(row, column)];
    }

    /** Roughly how many placements share their rows and columns: the permutations in which no pair attacks. */
    public static double groupSize(SubBoard board, int queens) {
        double pairIsSafe = 1 - 1.7 / Math.max(2.0, board.columns() + 1);
        double size = 1;
        for (int queen = 1; queen <= queens; queen++) {
            size *= queen * Math.pow(pairIsSafe, queen - 1);
        }
        return size;
    }
}
