package nqueens;

import java.util.Locale;

/** How a search or a count ended. Only {@link #NO_SOLUTION} says that there is none; the later ones gave up. */
public enum Outcome {
    /** Found a solution or, for a count or a list, all that were asked for. */
    SOLVED,
    /** Proved that there is no solution. */
    NO_SOLUTION,
    /** Had no move left that its rules allow. */
    STUCK,
    STEP_LIMIT,
    TIME_LIMIT,
    /** Its thread was interrupted. The thread's interrupt flag stays set. */
    CANCELLED;

    /** Whether the question was answered, one way or the other. */
    public boolean isDefinite() {
        return this == SOLVED || this == NO_SOLUTION;
    }

    /** The name in JSON and messages, such as {@code no-solution}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
