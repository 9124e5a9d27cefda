package nqueens.search.internal.run;

import nqueens.Outcome;

/** Unwinds a search. It has no stack trace, so it costs next to nothing. */
public final class RunEnded extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final Outcome outcome;

    public RunEnded(Outcome outcome) {
        super(null, null, false, false);
        this.outcome = outcome;
    }
}
