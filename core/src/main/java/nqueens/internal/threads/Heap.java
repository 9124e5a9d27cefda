package nqueens.internal.threads;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Decides how many jobs the heap allows at once. One job is always allowed: if it is too large, it refuses itself. */
public final class Heap {
    /** Jobs get half of the heap. The rest is for their inputs and results, and for the collector to work in. */
    private static final int MEGABYTES_FOR_JOBS =
            (int) Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() >> 21);

    private final Semaphore free = new Semaphore(MEGABYTES_FOR_JOBS, true);

    Heap() {}

    /** How many of so many threads may work at once, if each needs so many bytes. */
    public static int threadsThatFit(int threads, long bytesEach) {
        return threadsThatFit(threads, 0, 2 * bytesEach);
    }

    /** Likewise, for needs that were measured with the collector's room included. */
    public static int threadsThatFit(int threads, long bytesShared, long bytesEach) {
        long fitting = (Runtime.getRuntime().maxMemory() - bytesShared) / Math.max(1, bytesEach);
        return (int) Math.max(1, Math.min(threads, fitting));
    }

    /** For jobs that differ in size: runs one as soon as the others leave it room. */
    <R> R whenThereIsRoom(long bytes, Supplier<R> job) {
        int megabytes = (int) Math.min(MEGABYTES_FOR_JOBS, bytes >> 20);
        try {
            free.acquire(megabytes);
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        try {
            return job.get();
        } finally {
            free.release(megabytes);
        }
    }
}
