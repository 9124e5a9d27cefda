package nqueens.internal;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import nqueens.BadInputException;
import nqueens.Outcome;
import org.jspecify.annotations.Nullable;

/** Runs one job on several threads, and stops them all at a deadline, an interrupt or the first failure. */
public final class Crew {
    private static final int MAX_THREADS = 4096;
    private static final long TICK_MILLIS = 100;

    private final long began = System.nanoTime();
    private final long nanos;

    /** A crew whose jobs, together, have so long. */
    public Crew(long nanos) {
        this.nanos = nanos;
    }

    /** Refuses a number of threads that makes no sense, and returns any other. */
    public static int checkedThreads(int threads) {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new BadInputException("--threads is " + threads + "; expected 1 to " + MAX_THREADS);
        }
        return threads;
    }

    /** Workers call this often; it costs a load. */
    public static void stopIfAsked() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    public long nanosSpent() {
        return System.nanoTime() - began;
    }

    /** Returns once every thread has ended; meanwhile the calling thread runs {@code tick} ten times a second. */
    public Outcome run(int threads, Runnable job, Runnable tick) {
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        Thread[] workers = new Thread[threads];
        for (int i = 0; i < threads; i++) {
            workers[i] = new Thread(() -> work(job, failure), "queens-worker-" + i);
            workers[i].setDaemon(true);
        }
        Outcome outcome;
        try {
            outcome = supervise(workers, failure, tick);
        } finally {
            stop(workers);
        }
        Throwable failed = failure.get();
        if (failed instanceof Error error) {
            throw error;
        } else if (failed instanceof RuntimeException exception) {
            throw exception;
        }
        return outcome;
    }

    private static void work(Runnable job, AtomicReference<@Nullable Throwable> failure) {
        try {
            job.run();
        } catch (CancellationException asked) {
            // The supervisor knows why.
        } catch (RuntimeException | Error failed) {
            failure.compareAndSet(null, failed);
        }
    }

    private Outcome supervise(Thread[] workers, AtomicReference<@Nullable Throwable> failure, Runnable tick) {
        if (Thread.currentThread().isInterrupted()) {
            return Outcome.CANCELLED;
        }
        for (Thread worker : workers) {
            worker.start();
        }
        try {
            for (Thread worker : workers) {
                while (worker.isAlive() && failure.get() == null) {
                    if (nanosSpent() >= nanos) {
                        return Outcome.TIME_LIMIT;
                    }
                    worker.join(TICK_MILLIS);
                    tick.run();
                }
            }
            return Outcome.SOLVED;
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
            return Outcome.CANCELLED;
        }
    }

    private static void stop(Thread[] workers) {
        boolean interrupted = Thread.interrupted();
        for (Thread worker : workers) {
            worker.interrupt();
        }
        for (Thread worker : workers) {
            while (worker.isAlive()) {
                try {
                    worker.join();
                } catch (InterruptedException again) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
