package nqueens.count;

/**
 * The inner loops of the count, for one kind of processor, with the table that they work in. One for each thread.
 *
 * <p>Running totals are bytes packed in longs. They may carry into each other: the carries cancel in the difference of
 * two totals, where no lane exceeds 224.
 */
abstract class Loops {
    /** The slots come first in {@link #table}. The adder kernel has three sets, one for each digit. */
    static final int FIRST_SLOT = Aligned.FIRST;

    /** Widening a word of counts splits it into these bytes and the others. */
    static final long EVEN_BYTES = 0xff * Tally.ONES;

    private static final int SLOT_SETS = 3;

    /** Lanes, of a byte each, in a vector. */
    final int lanes;
    /** The slots, then the mask of each part. */
    final long[] table;

    Loops(int lanes, long[] table) {
        this.lanes = lanes;
        this.table = table;
    }

    /** Where the parts begin in the table, with so many longs in a vector. */
    static int firstPart(int words) {
        return FIRST_SLOT + SLOT_SETS * Queue.SLOTS * words;
    }

    static int tableLength(int words) {
        return firstPart(words) + Parts.MOST * words;
    }

    /** Sets each linked entry of the table to the AND of its sources. */
    abstract void fillTable(long[] links);

    /** Counts, from zero, the pairs of a sheet and these queued placements, and leaves each run's total in its slot. */
    abstract void meet(long[] entries, int from, int to);

    /** Finishes the totals in the first slots, if {@link #meet} left them as digits. */
    void settle(int slots) {}

    /**
     * Adds the counts of each run to its row of a block of cells.
     *
     * @return the OR of every word written
     */
    abstract long addRuns(int[] groupOfRun, int from, int to, int[] rowOfGroup, long[] cells, int block);

    /** The sum of {@code left[i][j] * right[j][i]} over two square tiles of {@link #lanes} rows. */
    abstract long joinTiles(long[] left, int leftTile, long[] right, int rightTile);
}
