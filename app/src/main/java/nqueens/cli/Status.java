package nqueens.cli;

import nqueens.Outcome;

/** The exit statuses. */
final class Status {
    static final int OK = 0;
    static final int DEFINITE_NO = 1;
    static final int BAD_INPUT = 2;
    static final int GAVE_UP = 3;
    static final int FAILURE = 4;
    static final int INTERRUPTED = 130;

    private Status() {}

    static int ofSearch(Outcome outcome) {
        return outcome == Outcome.NO_SOLUTION ? DEFINITE_NO : ofCount(outcome);
    }

    /** A search that is stuck, or has no solution, is worth drawing too. */
    static int ofPicture(Outcome outcome) {
        return outcome == Outcome.CANCELLED ? INTERRUPTED : OK;
    }

    /** A count or a list of none is a success too. */
    static int ofCount(Outcome outcome) {
        return outcome.isDefinite() ? OK : outcome == Outcome.CANCELLED ? INTERRUPTED : GAVE_UP;
    }
}
