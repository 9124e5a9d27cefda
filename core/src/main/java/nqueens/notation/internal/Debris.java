package nqueens.notation.internal;

import java.util.regex.Pattern;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Text;

/** Lines that no notation reads, but that may be part of a broken board. To skip those could hide a wrong answer. */
final class Debris {
    private static final int LONGEST_QUOTED = 300;

    /** Such as {@code . Q . . <- first row}. */
    private static final Pattern ROW_THEN_WORDS =
            Pattern.compile("(?=[-._|*Q ]{7})[-._|* ]*+Q[-._|* ]*+(?<!-)(?:<|\\p{L})");

    private static final Pattern A_WORD = Pattern.compile(".*\\p{L}{2}");
    private static final Pattern A_QUEEN = Pattern.compile(".*[Q\u265b\u2655](?![\\w:])");
    private static final Pattern THREE_NUMBERS = Pattern.compile("(?:[-,;.\\[\\](){}\"'| \\t]*+\\d++){3}");

    /** Such as {@code 8 x 8}, {@code 0.012 s} or {@code 2024-01-31 12:00:00}. */
    private static final Pattern SIZE_OR_TIME =
            Pattern.compile("\\W*+(?:\\d++(?:[-:/.,]\\d++)*+[ x]*+){1,2}[^\\w\\n]*+s?(?![^\\n])");

    private Debris() {}

    static boolean comesNext(Text text) {
        return text.isAt(ROW_THEN_WORDS)
                || (!text.isAt(A_WORD) && !text.isAt(SIZE_OR_TIME) && (text.isAt(A_QUEEN) || text.isAt(THREE_NUMBERS)));
    }

    /** Passes all the lines of it, with one refusal for them. */
    static Misfit refuse(Text text) {
        Misfit refusal = Misfit.at(
                text.line(),
                "found " + Misfit.quote(text.peekLine(LONGEST_QUOTED).strip())
                        + "; expected a whole board, on lines of its own");
        while (comesNext(text)) {
            text.skipLine();
        }
        return refusal;
    }
}
