package nqueens.count;

import java.util.Arrays;

/**
 * Deals the placements of one block onto sheets so that sweeping them all costs little. This is set cover, solved
 * greedily: the next sheet takes the label with the least cost for what it gains.
 *
 * <p>The fullest lanes decide how many sheets a block needs, so the gain is the fall in the sum of the squares of what
 * the lanes have left. Each lane's last eight count for nothing, as a final sheet with no label takes them.
 */
final class Packer {
    private static final int LEAST_WORDS_TO_REPEAT = 16;
    private static final double TOLERANCE = 1.15;

    private final Labels labels;
    private final int lanes;
    /** Each lane's placements take this many words of a bitset. */
    private final int wordsPerLane;

    private final long[] placements;
    private final long[] waiting;
    private final long[][] onDiagonal;
    private final long[] fitting;
    /** Each label's cost for its gain when last looked at. It only rises, so most need no second look. */
    private final double[] price;

    private final int[] left;
    private int mostLeft;
    private int chosen = -1;

    Packer(Placements source, int[] groups, Labels labels) {
        this.labels = labels;
        lanes = groups.length;
        wordsPerLane = (source.size(groups[0]) + Long.SIZE - 1) / Long.SIZE;
        waiting = new long[lanes * wordsPerLane];
        fitting = new long[waiting.length];
        placements = new long[waiting.length * Long.SIZE];
        onDiagonal = new long[labels.popular][waiting.length];
        int[] next = new int[labels.popular + 2];
        left = new int[lanes];
        mostLeft = source.size(groups[0]);
        for (int lane = 0; lane < lanes; lane++) {
            int from = source.start[groups[lane]];
            int size = source.size(groups[lane]);
            addHardestFirst(source.all, from, from + size, lane * wordsPerLane * Long.SIZE, next);
            for (int word = 0; word * Long.SIZE < size; word++) {
                waiting[lane * wordsPerLane + word] = -1L >>> Math.max(0, (word + 1) * Long.SIZE - size);
            }
            left[lane] = size;
        }
        Placements.slicePatterns(placements, onDiagonal);
        price = new double[labels.all.length];
    }

    /** A placement on few popular diagonals fits few labels, so it should take the first seat that it can. */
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
        if (wordsPerLane < LEAST_WORDS_TO_REPEAT || chosen < 0 || !isStillGood(chosen)) {
            chosen = cheapestLabel();
        }
        return chosen;
    }

    /** On long lanes, weighing every label for every sheet would cost more than the sweep saves. */
    private boolean isStillGood(int label) {
        findFitting(label);
        return labels.cost[label] <= TOLERANCE * price[label] * (double) gain();
    }

    private int cheapestLabel() {
        int best = -1;
        double bestPrice = Double.POSITIVE_INFINITY;
        for (int label = 0; label < price.length; label++) {
            if (price[label] < bestPrice) {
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
