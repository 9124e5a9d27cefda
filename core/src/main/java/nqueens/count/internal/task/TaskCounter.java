package nqueens.count.internal.task;

/** Sums the tasks of one scheme, on one thread. */
public interface TaskCounter {
    long sum(int task);
}
