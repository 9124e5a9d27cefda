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
}
