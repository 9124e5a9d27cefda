package nqueens.count.internal.geometry;

import java.util.Arrays;

/** Small sets held as the bits of an {@code int}. */
public final class Sets {
    private Sets() {}

    public static int complement(int set, int width) {
        return ~set & ((1 << width) - 1);
    }

    public static int[] complements(int[] sets, int width) {
        int[] complements = new int[sets.length];
        for (int i = 0; i < sets.length; i++) {
            complements[i] = complement(sets[i], width);
        }
        return complements;
    }

    public static int reverse(int set, int width) {
        return width == 0 ? 0 : Integer.reverse(set) >>> (Integer.SIZE - width);
    }

    public static int[] members(int set) {
        int[] members = new int[Integer.bitCount(set)];
        for (int i = 0, rest = set; rest != 0; rest &= rest - 1) {
            members[i++] = Integer.numberOfTrailingZeros(rest);
        }
        return members;
    }

    /** Every set of {@code size} members below {@code width}, in ascending order. */
    public static int[] ofSize(int size, int width) {
        int[] sets = new int[1 << width];
        int found = 0;
        for (int set = 0; set < sets.length; set++) {
            if (Integer.bitCount(set) == size) {
                sets[found++] = set;
            }
        }
        return Arrays.copyOf(sets, found);
    }

    /** The indexes of {@code keys}, least key first; equal keys keep their order. */
    public static int[] ascendingOrder(int[] keys) {
        long[] keyed = new long[keys.length];
        for (int i = 0; i < keys.length; i++) {
            keyed[i] = (long) keys[i] << Integer.SIZE | i;
        }
        Arrays.sort(keyed);
        int[] order = new int[keys.length];
        for (int i = 0; i < keys.length; i++) {
            order[i] = (int) keyed[i];
        }
        return order;
    }

    /** Slides a set down until it has the member 0. */
    public static int lowered(int set) {
        return set >>> Integer.numberOfTrailingZeros(set);
    }

    /** The lines of the whole board, from the numbers of some even lines and some odd ones. */
    public static int weave(int even, int odd) {
        return spaced(even) | spaced(odd) << 1;
    }

    /** Moves each of 16 bits from place i to place 2i. */
    private static int spaced(int set) {
        int bits = (set | set << 8) & 0x00ff00ff;
        bits = (bits | bits << 4) & 0x0f0f0f0f;
        bits = (bits | bits << 2) & 0x33333333;
        return (bits | bits << 1) & 0x55555555;
    }

    /** The members 0, 2, 4 and so on, as 0, 1, 2. */
    public static int evenMembers(int set) {
        int bits = set & 0x55555555;
        bits = (bits | bits >>> 1) & 0x33333333;
        bits = (bits | bits >>> 2) & 0x0f0f0f0f;
        bits = (bits | bits >>> 4) & 0x00ff00ff;
        return (bits | bits >>> 8) & 0xffff;
    }
}
