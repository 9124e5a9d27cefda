package nqueens.count.internal.task;

/**
 * The seconds that a task would take.
 *
 * @param shared spent once for all the {@code sharers}, the tasks of its family
 */
public record TaskTime(double own, double shared, int sharers) {}
