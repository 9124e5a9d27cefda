package nqueens.notation.internal.lines;

/**
 * One line, without its comments. A very long line comes in pieces, which share its number and its kind.
 *
 * @param start where its data begins, after any label such as "Solution 1:"
 * @param goesOn whether another piece follows
 */
public record Line(long number, Kind kind, String text, int start, boolean goesOn) {
    public enum Kind {
        /** Nothing, or only a comment. */
        BLANK,
        /** Such as {@code n = 8}. */
        SETTING,
        /** A border, such as {@code +---+---+}. */
        RULE,
        /** A title, or statistics. */
        WORDS,
        /** What {@code queens} or a SAT solver says beside a board. It parts two boards, and needs no note. */
        REPORT,
        /** Such as {@code ----} or {@code # . .}: a row if a grid needs it, and otherwise a rule or a comment. */
        RULE_OR_CELLS,
        /** Numbers, marks or the names of squares. It and the kinds after it are data. */
        CELLS,
        /** Such as {@code Row 0, Column 1}. */
        PAIRS,
        FEN,
        BRACKETS,
        /** Essence Prime, or MiniZinc data. */
        STATEMENTS,
        /** Answer set programming. */
        FACTS,
        /** The literals of a SAT solver's model. */
        MODEL
    }

    public String label() {
        return text.substring(0, start);
    }

    public String data() {
        return text.substring(start);
    }
}
