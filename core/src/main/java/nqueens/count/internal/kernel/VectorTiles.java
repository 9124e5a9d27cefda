package nqueens.count.internal.kernel;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static nqueens.count.internal.kernel.VectorLoops.LANES;
import static nqueens.count.internal.kernel.VectorLoops.LONGS;
import static nqueens.count.internal.kernel.VectorLoops.WORDS;

import jdk.incubator.vector.LongVector;

/**
 * Multiplies a tile of one tally by the transpose of a tile of the other.
 *
 * <p>A square is transposed by swapping the top right and bottom left corners of ever larger squares within it. That
 * needs only shifts and loads, which every JDK compiles well. Each quarter of a tile is a vector wide.
 */
final class VectorTiles {
    private static final int ROW = 2 * WORDS;
    private static final int TILE = LANES * ROW;
    private static final int HALF = LANES / 2;
    /** Two tiles to pass the cells between, with room for loads that reach a little past either end. */
    private static final int FIRST = Aligned.FIRST + WORDS;

    private static final int SECOND = FIRST + TILE + WORDS;
    /** From width * WORDS, a vector that is all ones in the right half of every stretch of twice that width. */
    private static final long[] ON_RIGHT = onRight();

    private final long[] scratch = Aligned.longs(SECOND + TILE + WORDS);

    long join(long[] left, int leftTile, long[] right, int rightTile) {
        swapCells(right, rightTile, SECOND, 1, 0xffff0000ffff0000L);
        swapCells(scratch, SECOND, FIRST, 2, 0xffffffff00000000L);
        int at = FIRST;
        for (int width = 1; width < WORDS; width *= 2, at = FIRST + SECOND - at) {
            swapWords(at, FIRST + SECOND - at, width);
        }
        long sum = 0;
        for (int quarter = 0; quarter < 4; quarter++) {
            int down = quarter >> 1;
            int across = quarter & 1;
            sum += dot(left, leftTile + down * HALF * ROW + across * WORDS, at + across * HALF * ROW + down * WORDS);
        }
        return sum;
    }

    /** Swaps corners that are narrower than a word. */
    private void swapCells(long[] from, int fromTile, int toTile, int cells, long onRight) {
        long[] to = scratch;
        int down = cells * ROW;
        int bits = cells * Short.SIZE;
        for (int pair = 0; pair < TILE / 2; pair += WORDS) {
            int at = pair + (pair & -down);
            LongVector top = LongVector.fromArray(LONGS, from, fromTile + at);
            LongVector bottom = LongVector.fromArray(LONGS, from, fromTile + at + down);
            LongVector change = top.lanewise(XOR, bottom.lanewise(LSHL, bits)).and(onRight);
            top.lanewise(XOR, change).intoArray(to, toTile + at);
            bottom.lanewise(XOR, change.lanewise(LSHR, bits)).intoArray(to, toTile + at + down);
        }
    }

    /** Swaps corners that are whole words wide; a load from beside a vector shifts it. */
    private void swapWords(int fromTile, int toTile, int width) {
        long[] words = scratch;
        int down = width * Loops.CELLS_PER_WORD * ROW;
        LongVector onRight = LongVector.fromArray(LONGS, ON_RIGHT, width * WORDS);
        for (int pair = 0; pair < TILE / 2; pair += WORDS) {
            int at = pair + (pair & -down);
            LongVector top = LongVector.fromArray(LONGS, words, fromTile + at);
            LongVector bottom = LongVector.fromArray(LONGS, words, fromTile + at + down);
            LongVector rising = LongVector.fromArray(LONGS, words, fromTile + at + down - width);
            LongVector sinking = LongVector.fromArray(LONGS, words, fromTile + at + width);
            top.lanewise(XOR, top.lanewise(XOR, rising).and(onRight)).intoArray(words, toTile + at);
            sinking.lanewise(XOR, sinking.lanewise(XOR, bottom).and(onRight)).intoArray(words, toTile + at + down);
        }
    }

    private long dot(long[] left, int leftQuarter, int rightQuarter) {
        long[] right = scratch;
        LongVector sum = LongVector.zero(LONGS);
        for (int at = 0; at < HALF * ROW; at += ROW) {
            LongVector a = LongVector.fromArray(LONGS, left, leftQuarter + at);
            LongVector b = LongVector.fromArray(LONGS, right, rightQuarter + at);
            LongVector low = product(a, b, 0).add(product(a, b, 16));
            sum = low.add(product(a, b, 32)).add(product(a, b, 48)).add(sum);
        }
        return LongVector.zero(LONGS).add(sum).reduceLanes(ADD);
    }

    private static LongVector product(LongVector a, LongVector b, int shift) {
        return a.lanewise(LSHR, shift).and(0xffff).mul(b.lanewise(LSHR, shift).and(0xffff));
    }

    private static long[] onRight() {
        long[] masks = new long[WORDS * WORDS];
        for (int at = 0; at < masks.length; at++) {
            masks[at] = ((at % WORDS) & (at / WORDS)) == 0 ? 0 : -1;
        }
        return masks;
    }
}
