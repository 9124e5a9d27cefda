package nqueens.notation;

import nqueens.BadInputException;
import org.jspecify.annotations.Nullable;

/** Reads a source a character at a time, and knows where it is. */
final class Cursor {
    static final int END = -1;
    private static final int LONGEST_WORD = 64;

    private final Source source;
    private final char[] buffer = new char[Source.BUFFER];
    private long offsetOfBuffer;
    private long offsetOfLine;
    private int at;
    private int count;
    private long line;

    Cursor(Source source, Line from) {
        this.source = source;
        line = from.number();
        offsetOfLine = from.offset();
        offsetOfBuffer = (long) from.offset() + from.skipped();
    }

    int peek() {
        while (at == count) {
            offsetOfBuffer += count;
            at = 0;
            count = source.fill(buffer, offsetOfBuffer);
            if (count < 0) {
                count = 0;
                return END;
            }
        }
        return buffer[at];
    }

    int next() {
        int next = peek();
        if (next != END) {
            at++;
        }
        if (next == '\n') {
            line++;
            offsetOfLine = offsetOfBuffer + at;
        }
        return next;
    }

    boolean take(char wanted) {
        return peek() == wanted && next() == wanted;
    }

    long line() {
        return line;
    }

    long column() {
        return offsetOfBuffer + at - offsetOfLine + 1;
    }

    /** Skips white space and the comments that begin with one of {@code marks}; a slash counts only when doubled. */
    void skipBlanks(String marks) {
        for (int next = peek(); next != END; next = peek()) {
            if (next == ' ' || next == '\t' || next == '\n') {
                next();
            } else if (next != ',' && !isDigit(next) && marks.indexOf(next) >= 0) {
                if (next() == '/' && peek() != '/') {
                    throw error(column() - 1, "found '/'; expected a number, or // before a comment");
                }
                skipLine();
            } else {
                return;
            }
        }
    }

    void skipLine() {
        while (peek() != END && peek() != '\n') {
            next();
        }
    }

    /** The start of what is left of the line. */
    String restOfLine() {
        StringBuilder rest = new StringBuilder();
        while (peek() != END && peek() != '\n' && rest.length() < LONGEST_WORD) {
            rest.append((char) next());
        }
        return rest.toString();
    }

    /** Letters, digits and underscores; a longer word is cut. */
    String word() {
        StringBuilder word = new StringBuilder();
        while (peek() == '_' || (peek() != END && Character.isLetterOrDigit(peek()))) {
            char next = (char) next();
            if (word.length() < LONGEST_WORD) {
                word.append(next);
            }
        }
        return word.toString();
    }

    boolean isAtNumber() {
        return isDigit(peek()) || peek() == '-' || peek() == '+';
    }

    /** A whole number with an optional sign. */
    int integer() {
        long column = column();
        boolean negative = take('-');
        if (!negative) {
            take('+');
        }
        if (!isDigit(peek())) {
            throw unexpected("a number");
        }
        long value = 0;
        while (isDigit(peek())) {
            value = 10 * value + buffer[at++] - '0';
            if (value > Integer.MAX_VALUE) {
                throw error(column, "found a number above " + Integer.MAX_VALUE + ", too large for any board");
            }
        }
        return (int) (negative ? -value : value);
    }

    /** A whole number, which may be written as programs write floats: 4., 4.0 or 4.000e+00. */
    int number() {
        long column = column();
        int whole = integer();
        if (!take('.')) {
            return whole;
        }
        StringBuilder text = new StringBuilder(whole + ".");
        while (text.length() < LONGEST_WORD && (isDigit(peek()) || "eE+".indexOf(peek()) >= 0)) {
            text.append((char) next());
        }
        // 1.000 could be a thousand, but then its neighbours would show a fraction and be refused.
        Integer value = wholeValue(text.toString());
        if (value == null || isAtNumber() || peek() == '.') {
            throw error(column, "found " + Line.quote(text.toString()) + "; expected a whole number");
        }
        return value;
    }

    /** The value of a decimal, if it is a whole number. */
    static @Nullable Integer wholeValue(String decimal) {
        try {
            double value = Double.parseDouble(decimal);
            return value == (int) value ? Integer.valueOf((int) value) : null;
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }

    /** An error that quotes what comes next. */
    BadInputException unexpected(String expected) {
        long column = column();
        int next = peek();
        if (next == END || next == '\n') {
            return error(column, "found the end of the " + (next == END ? "text" : "line") + "; expected " + expected);
        }
        String word = word();
        return error(
                column,
                "found " + Line.quote(word.isEmpty() ? Character.toString(next) : word) + "; expected " + expected);
    }

    BadInputException error(long column, String what) {
        return new BadInputException("line " + line + ", column " + column + ": " + what);
    }

    static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }
}
