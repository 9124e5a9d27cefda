package nqueens.experiment;

import java.util.Map;
import java.util.TreeMap;

/** Counts times in buckets under 1% wide, of which there can be only a few thousand. */
final class TimeHistogram {
    private static final int SIGNIFICANT_BITS = 8;

    private final TreeMap<Long, long[]> countByFloor = new TreeMap<>();
    private long count;

    void add(long nanos) {
        int dropped = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(nanos) - SIGNIFICANT_BITS);
        countByFloor.computeIfAbsent(nanos >> dropped << dropped, floor -> new long[1])[0]++;
        count++;
    }

    /** The lower median, in nanoseconds. */
    long median() {
        long seen = 0;
        for (Map.Entry<Long, long[]> bucket : countByFloor.entrySet()) {
            seen += bucket.getValue()[0];
            if (2 * seen >= count) {
                return bucket.getKey();
            }
        }
        return 0;
    }
}
