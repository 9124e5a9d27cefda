package nqueens.count.internal.kernel;

/**
 * Arrays in which vectors do not straddle cache lines, which would halve the speed of every load.
 *
 * <p>Java cannot ask for alignment. But G1, the default collector, puts an array of over half a region at the start of
 * a region and leaves it there, so its elements begin one header past a cache line. Elsewhere only speed is lost.
 */
public final class Aligned {
    private static final int CACHE_LINE = 64;
    private static final int HEADER = 16;

    /** The index of the first aligned element of {@link #longs}. */
    public static final int FIRST = (CACHE_LINE - HEADER) / Long.BYTES;

    private Aligned() {}

    public static long[] longs(int count) {
        return new long[FIRST + Math.max(count, halfRegion() / Long.BYTES)];
    }

    /** G1 cuts the heap into at most 2,048 regions of 1 to 32 MB, a power of two, unless a flag and this property say otherwise. */
    private static int halfRegion() {
        long ergonomic = Long.highestOneBit(Math.max(1, Runtime.getRuntime().maxMemory() / 2048 - 1)) * 2;
        long region = Long.getLong("nqueens.heapRegionSize", ergonomic);
        return (int) Math.max(1 << 20, Math.min(32 << 20, region)) / 2;
    }
}
