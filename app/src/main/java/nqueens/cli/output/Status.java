package nqueens.cli.output;

import nqueens.Outcome;

/** The exit statuses. */
public final class Status {
    public static final int OK = 0;
    public static final int DEFINITE_NO = 1;
    public static final int BAD_INPUT = 2;
    public static final int GAVE_UP = 3;
    public static final int FAILURE = 4;
    public static final int INTERRUPTED = 130;

    private Status() {}

    public static int ofSearch(Outcome outcome) {
        return outcome == Outcome.NO_SOLUTION ? DEFINITE_NO : ofCount(outcome);
    }

    /** A search that is stuck, or has no solution, is worth drawing too. */
    public static int ofPicture(Outcome outcome) {
        return outcome == Outcome.CANCELLED ? INTERRUPTED : OK;
    }

    /** Finding that there are no solutions is a success, for a count or a list. */
    public static int ofCount(Outcome outcome) {
        return outcome.isDefinite() ? OK : outcome == Outcome.CANCELLED ? INTERRUPTED : GAVE_UP;
    }
}
