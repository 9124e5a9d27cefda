package nqueens.count.internal.sweep;

import java.util.Arrays;
import nqueens.count.internal.kernel.Aligned;
import nqueens.count.internal.kernel.Loops;
import org.jspecify.annotations.Nullable;

/**
 * One colour's counts for one (Re, Ro): a cell for each lane of the sheets and each group of the strip. Cells lie
 * block after block, and in a block row after row, so any square tile of them is contiguous. A row is two vectors.
 *
 * <p>Cells are 16 bits, four to a long, which halves the traffic and is nearly always enough. They cannot overflow: each
 * is below 2^15 before a batch of bursts, the batch adds at most 64 * 224 = 14,336, and a block that then has a cell too
 * large moves to carries of 64 bits.
 */
public final class Tally {
    public static final int CARRY_AT = 1 << 15;
    /** The bits that are set in a word when one of its cells must be carried. */
    final long tooLarge;

    public long[] words = new long[0];
    private final int lanes;
    private final int wordsInRow;
    private int rows;
    private long @Nullable [] carries;

    /** {@code carryAt} is a power of two. */
    public Tally(int lanes, int carryAt) {
        this.lanes = lanes;
        wordsInRow = lanes / Loops.CELLS_PER_WORD;
        tooLarge = (-carryAt & 0xffff) * Loops.CELL_ONES;
    }

    /** Makes room for so many lanes and rows, each rounded up to whole tiles, and zeroes it. */
    public void reset(int laneCount, int rowCount) {
        rows = tiles(rowCount) * lanes;
        int end = startOfBlock(tiles(laneCount));
        if (words.length < end) {
            words = lanes > Long.BYTES ? Aligned.longs(end) : new long[end];
        }
        Arrays.fill(words, 0, end, 0);
        carries = null;
    }

    public int tiles(int count) {
        return (count + lanes - 1) / lanes;
    }

    int startOfBlock(int block) {
        return Aligned.FIRST + block * rows * wordsInRow;
    }

    public int startOfTile(int block, int rowTile) {
        return startOfBlock(block) + rowTile * lanes * wordsInRow;
    }

    public long count(int lane, int row) {
        int block = lane >>> Integer.numberOfTrailingZeros(lanes);
        int cell = Loops.CELLS_PER_WORD * startOfBlock(block) + row * lanes + (lane & (lanes - 1));
        return cell(words, cell) + (carries == null ? 0 : carries[cell]);
    }

    static long cell(long[] words, int cell) {
        return words[cell >>> 2] >>> (Short.SIZE * cell) & 0xffff;
    }

    public boolean hasCarries() {
        return carries != null;
    }

    void carry(int block) {
        if (carries == null) {
            carries = new long[Loops.CELLS_PER_WORD * words.length];
        }
        for (int cell = Loops.CELLS_PER_WORD * startOfBlock(block);
                cell < Loops.CELLS_PER_WORD * startOfBlock(block + 1);
                cell++) {
            carries[cell] += cell(words, cell);
        }
        Arrays.fill(words, startOfBlock(block), startOfBlock(block + 1), 0);
    }
}
