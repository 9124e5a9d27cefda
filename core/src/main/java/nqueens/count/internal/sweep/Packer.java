package nqueens.count.internal.sweep;

import java.util.Arrays;

/**
 * Deals the placements of one block onto sheets so that sweeping them all costs little. This is set cover, solved
 * greedily: the next sheet takes the label with the least cost for what it gains.
 *
 * <p>The fullest lanes decide how many sheets a block needs, so the gain is the fall in the sum of the squares of what
 * the lanes have left. The last eight placements of each lane are ignored, as a final sheet with no label takes them
 * anyway.
 */
final class Packer {
    private static final int LONG_LANE_WORDS = 16;
    /** On long lanes, weighing every label for every sheet costs more than it saves: one this near the best will do. */
    private static final double LONG_LANE_TOLERANCE = 1.2;

    private final Labels labels;
    private final int lanes;
    private final boolean hasLongLanes;
    /** Each label's cost for its gain when last looked at. It only rises, so most need no second look. */
    private final double[] price;

    private final int[] left;
    private int mostLeft;
    private int chosen = -1;

    /** Each lane's placements take this many words of a bitset. */
    private int wordsPerLane;

    private long[] placements;
    private long[] waiting = {};
    private long[][] onDiagonal = {};
    private long[] fitting = {};

    Packer(Group[] groups, Labels labels) {
        this.labels = labels;
        lanes = groups.length;
        price = new double[labels.all.length];
        left = new int[lanes];
        for (Group group : groups) {
            mostLeft = Math.max(mostLeft, group.size());
        }
        wordsPerLane = (mostLeft + Long.SIZE - 1) / Long.SIZE;
        hasLongLanes = wordsPerLane >= LONG_LANE_WORDS;
        placements = new long[lanes * wordsPerLane * Long.SIZE];
        int[] next = new int[labels.popular + 2];
        for (int lane = 0; lane < lanes; lane++) {
            Placements source = groups[lane].source();
            int from = source.start[groups[lane].index()];
            left[lane] = groups[lane].size();
            addHardestFirst(source.all, from, from + left[lane], lane * wordsPerLane * Long.SIZE, next);
        }
        makeBitsets();
    }

    private void makeBitsets() {
        waiting = new long[lanes * wordsPerLane];
        fitting = new long[waiting.length];
        onDiagonal = new long[labels.popular][waiting.length];
        for (int lane = 0; lane < lanes; lane++) {
            for (int word = 0; word * Long.SIZE < left[lane]; word++) {
                waiting[lane * wordsPerLane + word] = -1L >>> Math.max(0, (word + 1) * Long.SIZE - left[lane]);
            }
        }
        Placements.slicePatterns(placements, onDiagonal);
    }

    /** Closes the gaps that taken placements left, so that the many small sheets at the end are cheap to weigh. */
    private void compact() {
        int words = (mostLeft + Long.SIZE - 1) / Long.SIZE;
        long[] kept = new long[lanes * words * Long.SIZE];
        for (int lane = 0; lane < lanes; lane++) {
            int at = lane * words * Long.SIZE;
            for (int word = lane * wordsPerLane; word < (lane + 1) * wordsPerLane; word++) {
                for (long rest = waiting[word]; rest != 0; rest &= rest - 1) {
                    kept[at++] = placements[word * Long.SIZE + Long.numberOfTrailingZeros(rest)];
                }
            }
        }
        placements = kept;
        wordsPerLane = words;
        makeBitsets();
    }

    /** A placement on few popular diagonals fits few labels, so it is put on a sheet before the others are. */
    private void addHardestFirst(long[] source, int from, int to, int at, int[] next) {
        Arrays.fill(next, 0);
        next[0] = at;
        for (int i = from; i < to; i++) {
            next[Integer.bitCount(Placements.pattern(source[i])) + 1]++;
        }
        for (int ease = 1; ease < next.length; ease++) {
            next[ease] += next[ease - 1];
        }
        for (int i = from; i < to; i++) {
            placements[next[Integer.bitCount(Placements.pattern(source[i]))]++] = source[i];
        }
    }

    boolean hasMore() {
        return mostLeft > 0;
    }

    /** The label for the next sheet, as an index into {@link Labels#all}. */
    int bestLabel() {
        if (mostLeft <= Sheets.PER_LANE || price.length == 1) {
            return price.length - 1;
        }
        if (hasLongLanes && wordsPerLane > 2 && 2 * mostLeft <= wordsPerLane * Long.SIZE) {
            compact();
        }
        if (!hasLongLanes || chosen < 0 || !isStillGood(chosen)) {
            chosen = cheapestLabel();
        }
        return chosen;
    }

    private boolean isStillGood(int label) {
        findFitting(label);
        return labels.cost[label] <= LONG_LANE_TOLERANCE * price[label] * (double) gain();
    }

    private int cheapestLabel() {
        int best = -1;
        double bestPrice = Double.POSITIVE_INFINITY;
        for (int label = 0; label < price.length; label++) {
            if (price[label] * (hasLongLanes ? LONG_LANE_TOLERANCE : 1) < bestPrice) {
                findFitting(label);
                price[label] = labels.cost[label] / (double) gain();
                if (price[label] < bestPrice) {
                    best = label;
                    bestPrice = price[label];
                }
            }
        }
        return best;
    }

    /** Moves up to a lane's worth of each group's fitting placements to the slicer. */
    void take(int label, Slicer slicer) {
        findFitting(label);
        mostLeft = 0;
        for (int lane = 0; lane < lanes; lane++) {
            takeLane(lane, slicer);
            mostLeft = Math.max(mostLeft, left[lane]);
        }
    }

    private void takeLane(int lane, Slicer slicer) {
        int slot = 0;
        for (int word = lane * wordsPerLane; word < (lane + 1) * wordsPerLane; word++) {
            long rest = fitting[word];
            for (; rest != 0 && slot < Sheets.PER_LANE; rest &= rest - 1) {
                slicer.add(placements[word * Long.SIZE + Long.numberOfTrailingZeros(rest)], lane, slot++);
            }
            waiting[word] ^= fitting[word] ^ rest;
        }
        left[lane] -= slot;
    }

    private void findFitting(int label) {
        System.arraycopy(waiting, 0, fitting, 0, fitting.length);
        for (int rest = labels.all[label]; rest != 0; rest &= rest - 1) {
            long[] using = onDiagonal[Integer.numberOfTrailingZeros(rest)];
            for (int word = 0; word < fitting.length; word++) {
                fitting[word] &= using[word];
            }
        }
    }

    private long gain() {
        long gain = 0;
        int inLane = 0;
        for (int word = 0, lane = 0, toGo = wordsPerLane; word < fitting.length; word++) {
            inLane += Long.bitCount(fitting[word]);
            if (--toGo == 0) {
                long before = Math.max(0, left[lane++] - Sheets.PER_LANE);
                long after = Math.max(0, before - Math.min(inLane, Sheets.PER_LANE));
                gain += before * before - after * after;
                inLane = 0;
                toGo = wordsPerLane;
            }
        }
        return gain;
    }
}
