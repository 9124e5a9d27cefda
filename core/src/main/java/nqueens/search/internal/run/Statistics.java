package nqueens.search.internal.run;

/** The counters of a run. */
public final class Statistics {
    /** For a figure that the search does not report. */
    public static final long UNREPORTED = -1;

    public long steps;

    /** Those of the steps that only set up a puzzle's fixed queens. */
    public long fixedSteps;

    public long evaluations;
    public long backtracks;
    public long sidewaysMoves;
    public long restarts;
    public long solutions;
    public long checks = UNREPORTED;
    public long mostStored = UNREPORTED;
}
