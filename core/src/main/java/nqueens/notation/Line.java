package nqueens.notation;

import java.util.Locale;
import nqueens.BadInputException;

/**
 * A line of a text, or the end of one.
 *
 * @param number its number, from 1
 * @param offset where the line begins in the source
 * @param skipped how many of its characters come before {@code text}
 */
record Line(int number, int offset, int skipped, String text) {
    private static final int QUOTED = 24;

    Line from(int index) {
        return new Line(number, offset, skipped + index, text.substring(index));
    }

    Line with(String text) {
        return new Line(number, offset, skipped, text);
    }

    /** Enough of the text to recognise it by. */
    String start() {
        String stripped = text.strip();
        return stripped.substring(0, Math.min(stripped.length(), 300));
    }

    BadInputException error(String what) {
        return error(number, what);
    }

    BadInputException errorAt(int item, String what) {
        return new BadInputException("line " + number + ", item " + item + ": " + what);
    }

    static BadInputException error(long number, String what) {
        return new BadInputException("line " + number + ": " + what);
    }

    /** A user's text for a message: short, and with nothing that a terminal would obey. */
    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("'");
        text.codePoints().limit(QUOTED).forEach(character -> {
            if (Character.isISOControl(character)) {
                quoted.append(String.format(Locale.ROOT, "\\u%04x", character));
            } else {
                quoted.appendCodePoint(character);
            }
        });
        return quoted + (text.length() > QUOTED ? "...'" : "'");
    }
}
