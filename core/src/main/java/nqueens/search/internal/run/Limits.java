package nqueens.search.internal.run;

import nqueens.Outcome;

/** Ends a run at its step limit, its time limit or an interrupt, by throwing {@link RunEnded}. */
public final class Limits {
    /** The clock and the interrupt flag are read once in this much work. */
    public static final int WORK_BETWEEN_POLLS = 1 << 14;

    private final long began = System.nanoTime();
    private final long maxSteps;
    private final long nanos;
    private long workUntilPoll;

    public Limits(long maxSteps, long nanos) {
        this.maxSteps = maxSteps;
        this.nanos = nanos;
    }

    public long elapsedNanos() {
        return System.nanoTime() - began;
    }

    public boolean allows(long steps) {
        return steps <= maxSteps;
    }

    public void work(long amount) {
        workUntilPoll -= amount;
        if (workUntilPoll < 0) {
            poll();
        }
    }

    private void poll() {
        workUntilPoll = WORK_BETWEEN_POLLS;
        if (Thread.currentThread().isInterrupted()) {
            throw new RunEnded(Outcome.CANCELLED);
        }
        if (nanos != Long.MAX_VALUE && elapsedNanos() >= nanos) {
            throw new RunEnded(Outcome.TIME_LIMIT);
        }
    }
}
