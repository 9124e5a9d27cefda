package nqueens.count.internal.kernel;

/**
 * Three table entries of 16 bits and a slot of 10, packed in a long: one load then serves three vector loads.
 *
 * <p>Each getter returns its field times the words in a vector, 2 to the {@code scaleBits} (0 to 3). As a constant, that
 * is one shift and one mask.
 */
public final class PackedIndexes {
    private static final int FIRST = 3;
    private static final int SECOND = 19;
    private static final int SLOT = 35;
    private static final int THIRD = 48;

    private PackedIndexes() {}

    public static long pack(int first, int second, int third, int slot) {
        return (long) first << FIRST | (long) second << SECOND | (long) third << THIRD | (long) slot << SLOT;
    }

    static int first(long fields, int scaleBits) {
        return (int) fields >>> (FIRST - scaleBits) & 0xffff << scaleBits;
    }

    static int second(long fields, int scaleBits) {
        return (int) (fields >>> (SECOND - scaleBits)) & 0xffff << scaleBits;
    }

    /** The three bits below this field are always zero, so it needs no mask. */
    static int third(long fields, int scaleBits) {
        return (int) (fields >>> (THIRD - scaleBits));
    }

    static int slot(long fields, int scaleBits) {
        return (int) (fields >>> (SLOT - scaleBits)) & 0x3ff << scaleBits;
    }
}
