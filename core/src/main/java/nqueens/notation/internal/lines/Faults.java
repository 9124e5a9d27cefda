package nqueens.notation.internal.lines;

import java.io.Serializable;
import java.util.stream.Stream;
import nqueens.BadInputException;
import nqueens.Remark;
import nqueens.Remark.Cause;

/** The reader's refusals. The parts of one are words and {@link Remark.Advice}, in order. */
public final class Faults {
    public static final String EXAMPLES = "a list such as [1, 3, 0, 2], or a grid with rows such as . Q . .";
    private static final int LONGEST_QUOTE = 24;

    private Faults() {}

    public static BadInputException at(Cause cause, long line, Serializable... parts) {
        Stream<Serializable> all = Stream.concat(Stream.of("line " + line + ": "), Stream.of(parts));
        return new BadInputException(new Remark(cause, all.toArray(Serializable[]::new)));
    }

    public static BadInputException at(long line, String what) {
        return at(Cause.MALFORMED, line, what);
    }

    public static BadInputException atItem(long line, long item, String what) {
        return new BadInputException("line " + line + ", item " + item + ": " + what);
    }

    public static BadInputException found(long line, String text, String expected) {
        return at(line, "found " + quote(text) + "; expected " + expected);
    }

    /** A user's text for a message: short, and with a space for a tab or anything that a terminal would obey. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("'");
        text.strip()
                .codePoints()
                .limit(LONGEST_QUOTE)
                .forEach(c -> quoted.appendCodePoint(Character.isISOControl(c) ? ' ' : c));
        return quoted + (text.strip().length() > LONGEST_QUOTE ? "...'" : "'");
    }
}
