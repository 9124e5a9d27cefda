package nqueens.count;

import java.io.Serializable;

/** One counted task, as a checkpoint records it. */
record TaskSum(int task, long sum, long millis, Kernel kernel) implements Serializable {}
