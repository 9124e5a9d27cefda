package nqueens.count.internal.sparse;

import java.util.Arrays;

/**
 * Sums entries, asked for in no order, of a table that is too large for the cache. Each request waits in the bucket for
 * its part of the table, and a full bucket is served at once. So a part is fetched once for many requests.
 */
final class Lookups {
    private static final int PART_BITS = Character.SIZE;
    private static final int BUCKET_SIZE = 1 << 15;

    private int[] table = {};
    private char[] buckets = {};

    /** Where each bucket's next request goes. */
    private int[] next = {};

    private long sum;

    void begin(int[] table) {
        this.table = table;
        next = new int[(table.length >>> PART_BITS) + 1];
        Arrays.setAll(next, part -> part * BUCKET_SIZE);
        if (buckets.length < next.length * BUCKET_SIZE) {
            buckets = new char[next.length * BUCKET_SIZE];
        }
        sum = 0;
    }

    void add(int index) {
        int part = index >>> PART_BITS;
        int at = next[part]++;
        buckets[at] = (char) index;
        if (((at + 1) & (BUCKET_SIZE - 1)) == 0) {
            serve(part);
        }
    }

    long sum() {
        for (int part = 0; part < next.length; part++) {
            serve(part);
        }
        return sum;
    }

    private void serve(int part) {
        long added = 0;
        for (int at = part * BUCKET_SIZE, end = next[part]; at < end; at++) {
            added += table[part << PART_BITS | buckets[at]];
        }
        sum = Math.addExact(sum, added);
        next[part] = part * BUCKET_SIZE;
    }
}
