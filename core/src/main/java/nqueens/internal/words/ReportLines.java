package nqueens.internal.words;

import java.util.List;

/**
 * How the lines of a report below a board begin. Users store reports with their boards, so these are part of the stored
 * format: a program writes them, and the reader passes over them without a note.
 */
public final class ReportLines {
    public static final String SOLVED = "solved by ";
    public static final String GAVE_UP = "gave up ";
    public static final String INTERRUPTED = "interrupted";
    public static final String NO_SOLUTION = "no solution";
    public static final String NO_SUCCESSORS = "there are no successors";

    /** A square table of numbers follows this line. */
    public static final String SUCCESSORS = "each successor's h";

    /** It is followed by a number and a colon. */
    public static final String H = "h = ";

    /** Each attack, broken constraint or move has a line to itself, below the first and indented by this. */
    public static final String DETAIL = "  ";

    public static final List<String> OPENINGS = List.of(SOLVED, GAVE_UP, INTERRUPTED, NO_SOLUTION, NO_SUCCESSORS);

    private ReportLines() {}
}
