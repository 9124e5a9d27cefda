package nqueens.count.internal.task;

/**
 * One way to cut the count of one board into tasks. Checkpoints hold the tasks' sums, so a scheme is <b>frozen</b> once
 * it is released. {@code docs/checkpoints.md} defines each.
 */
public interface Scheme extends TaskList, Heading {
    int MAX_SIZE = 28;

    /** A plain board's tasks add up to the count times this, as an orbit's 8 boards may be shared among 3 terms. */
    int DIVISOR = 3;

    /** The heap that a count needs. */
    long bytesNeeded(int threads);

    /** How many of so many threads may count at once in this heap. The others must wait. */
    default int threadsThatFit(int threads) {
        return threads;
    }
}
