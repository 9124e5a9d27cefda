package nqueens.count;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One colour's counts for one (Re, Ro): a cell for each lane of the sheets and each group of the strip. Cells lie
 * block after block, and in a block row after row, so any square tile of them is contiguous. A row is two vectors.
 *
 * <p>Cells are 16 bits, four to a long, which halves the traffic and is nearly always enough. They cannot overflow: each
 * is below 2^15 before a batch of runs, the batch adds at most 64 * 224 = 14,336, and a block that then has a cell too
 * large moves to carries of 64 bits.
 */
final class Tally {
    static final int CARRY_AT = 1 << 15;
    static final int CELLS_PER_WORD = Long.SIZE / Short.SIZE;
    /** One in every cell of a word. */
    static final long ONES = 0x0001000100010001L;

    /** The bits that are set in a word when one of its cells must be carried. */
    final long tooLarge;

    long[] words = new long[0];
    private final int lanes;
    private final int wordsInRow;
    private int rows;
    private long @Nullable [] carries;

    /** {@code carryAt} is a power of two. */
    Tally(int lanes, int carryAt) {
        this.lanes = lanes;
        wordsInRow = lanes / CELLS_PER_WORD;
        tooLarge = (-carryAt & 0xffff) * ONES;
    }

    /** Makes room for so many lanes and rows, each rounded up to whole tiles, and zeroes it. */
    void reset(int laneCount, int rowCount) {
        rows = tiles(rowCount) * lanes;
        int end = startOfBlock(tiles(laneCount));
        if (words.length < end) {
            words = lanes > Long.BYTES ? Aligned.longs(end) : new long[end];
        }
        Arrays.fill(words, 0, end, 0);
        carries = null;
    }

    int tiles(int count) {
        return (count + lanes - 1) / lanes;
    }

    int startOfBlock(int block) {
        return Aligned.FIRST + block * rows * wordsInRow;
    }

    int startOfTile(int block, int rowTile) {
        return startOfBlock(block) + rowTile * lanes * wordsInRow;
    }

    long count(int lane, int row) {
        int block = lane >>> Integer.numberOfTrailingZeros(lanes);
        int cell = CELLS_PER_WORD * startOfBlock(block) + row * lanes + (lane & (lanes - 1));
        return cell(words, cell) + (carries == null ? 0 : carries[cell]);
    }

    static long cell(long[] words, int cell) {
        return words[cell >>> 2] >>> (Short.SIZE * cell) & 0xffff;
    }

    boolean hasCarries() {
        return carries != null;
    }

    void carry(int block) {
        if (carries == null) {
            carries = new long[CELLS_PER_WORD * words.length];
        }
        for (int cell = CELLS_PER_WORD * startOfBlock(block); cell < CELLS_PER_WORD * startOfBlock(block + 1); cell++) {
            carries[cell] += cell(words, cell);
        }
        Arrays.fill(words, startOfBlock(block), startOfBlock(block + 1), 0);
    }
}
