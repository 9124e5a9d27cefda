package nqueens.notation.internal.text;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.internal.Workers;
import org.jspecify.annotations.Nullable;

/**
 * A text of any length, read in constant memory. It keeps what follows one place, so that several notations can try
 * the same characters; once one has read far past that place, there is no way back.
 *
 * <p>A pattern sees only the next {@value #WINDOW} characters, so no pattern can make reading slower than linear.
 */
public final class Text {
    public static final int END = -1;
    public static final String QUOTES = "\"'\u201c\u201d\u2018\u2019";

    /** A pattern for one quote, or none. */
    public static final String QUOTE = "[" + QUOTES + "]?+";

    private static final int WINDOW = 400;
    private static final int MOST_KEPT = 1 << 20;

    /** So much is read at once, and so far back one can always step. */
    private static final int STEP = 1 << 13;

    private static final Pattern FRACTION = Pattern.compile("(?:\\.(?!\\.)\\d*+)?+(?:[eE][-+]?\\d{1,3}+)?+");
    private static final Pattern TOKEN = Pattern.compile("\\w++|.");

    private final Reader reader;
    private char[] buffer = new char[STEP];
    private int at;
    private int count;
    private boolean ended;
    private long offsetOfBuffer;
    private long offsetOfLine;
    private long line = 1;
    private long keptFrom;
    private long furthest;

    public Text(Reader reader) {
        this.reader = new PlainReader(reader);
    }

    public int peek() {
        return at < count || has(1) ? buffer[at] : END;
    }

    public int next() {
        int next = peek();
        at += next == END ? 0 : 1;
        if (next == '\n') {
            line++;
            offsetOfLine = offsetOfBuffer + at;
        }
        return next;
    }

    public boolean isAtAny(String characters) {
        return peek() != END && characters.indexOf(peek()) >= 0;
    }

    /** Passes one of these characters, if it comes next. */
    public boolean takeAny(String characters) {
        return isAtAny(characters) && next() != END;
    }

    public void skipAll(String characters) {
        while (isAtAny(characters)) {
            next();
        }
    }

    /** What a pattern matches here, if it does. Read its groups before the text moves on. */
    public @Nullable Matcher peek(Pattern pattern) {
        has(WINDOW);
        Matcher match = pattern.matcher(CharBuffer.wrap(buffer, at, Math.min(WINDOW, count - at)));
        return match.lookingAt() ? match : null;
    }

    public boolean isAt(Pattern pattern) {
        return peek(pattern) != null;
    }

    /** As {@link #peek(Pattern)}, and passes the match. */
    public @Nullable Matcher take(Pattern pattern) {
        Matcher match = peek(pattern);
        for (int i = match == null ? 0 : match.end(); i > 0; i--) {
            next();
        }
        return match;
    }

    public boolean skip(Pattern pattern) {
        return take(pattern) != null;
    }

    /** What is left of the line, or its first so many characters. */
    public String peekLine(int most) {
        int length = 0;
        while (length < most && has(length + 1) && buffer[at + length] != '\n') {
            length++;
        }
        return new String(buffer, at, length);
    }

    public boolean isAtLineEnd() {
        return peek() == '\n' || peek() == END;
    }

    public void skipToLineEnd() {
        while (!isAtLineEnd()) {
            at++;
        }
    }

    /** Goes to the start of the next line. */
    public void skipLine() {
        skipToLineEnd();
        next();
    }

    /** Goes past the next occurrence of a mark, or to the end. */
    public void skipPast(Pattern mark) {
        while (peek() != END && !skip(mark)) {
            next();
        }
    }

    /** Goes on to the next line that holds more than spaces, if this one holds no more. Its indent stays. */
    public void skipBlankLines() {
        Place start;
        do {
            start = place();
            skipAll(" ");
        } while (takeAny("\n"));
        if (peek() != END && canReturnTo(start)) {
            returnTo(start);
        }
    }

    /** Whether the line is only a number that begins with 1 to 9. A pattern would be slow for a billion of them. */
    public boolean isAtPlainNumberLine() {
        int length = 0;
        while (length < WINDOW && has(length + 1) && isDigit(buffer[at + length])) {
            length++;
        }
        return length > 0 && has(length + 1) && buffer[at] != '0' && buffer[at + length] == '\n';
    }

    public static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    /** A whole number, which may be written as programs write floats: 4., 4.0 or 4.000e+00. */
    public int number() {
        long start = offsetOfBuffer + at;
        boolean negative = peek() == '-';
        at += negative || peek() == '+' ? 1 : 0;
        if (!isDigit(peek())) {
            throw unexpected("a number");
        }
        long whole = 0;
        while (isDigit(peek())) {
            whole = Math.min(10 * whole + buffer[at++] - '0', 1L << 40);
        }
        Matcher fraction = peek() == '.' || (peek() | ' ') == 'e' ? take(FRACTION) : null;
        double value = fraction == null ? whole : Double.parseDouble(whole + fraction.group());
        if (value != (int) value) {
            throw Misfit.at(
                    new Place(start, line, start - offsetOfLine + 1),
                    value > Integer.MAX_VALUE
                            ? "found a number above " + Integer.MAX_VALUE + ", too large for any board"
                            : "found " + value + "; expected a whole number");
        }
        return (int) (negative ? -value : value);
    }

    /** A fault that quotes what comes next. */
    public Misfit unexpected(String expected) {
        Matcher token = peek(TOKEN);
        String found =
                token != null ? Misfit.quote(token.group()) : "the end of the " + (peek() == END ? "text" : "line");
        return Misfit.at(place(), "found " + found + "; expected " + expected);
    }

    public long line() {
        return line;
    }

    public Place place() {
        return new Place(offsetOfBuffer + at, line, offsetOfBuffer + at - offsetOfLine + 1);
    }

    /** Keeps the text from here on, and lets go of what came before. */
    public Place keepFromHere() {
        keptFrom = offsetOfBuffer + at;
        return place();
    }

    public boolean canReturnTo(Place place) {
        return place.offset() >= offsetOfBuffer;
    }

    /** Goes back, or forth, to a place that has been read. */
    public void returnTo(Place place) {
        if (!canReturnTo(place)) {
            throw Misfit.at(place, "the text goes on too far from here to tell where its board ends");
        }
        furthest = Math.max(furthest, offsetOfBuffer + at);
        at = (int) (place.offset() - offsetOfBuffer);
        line = place.line();
        offsetOfLine = place.offset() - place.column() + 1;
    }

    /** The furthest offset reached since the last call. */
    public long takeFurthest() {
        long reached = Math.max(furthest, offsetOfBuffer + at);
        furthest = 0;
        return reached;
    }

    /** For a library's parser. It stops at each closing brace, so that the parser reads no further than its object. */
    public Reader asReader() {
        return new Reader() {
            @Override
            public int read(char[] into, int from, int length) {
                int read = 0;
                while (read < length && peek() != END && (read == 0 || into[from + read - 1] != '}')) {
                    into[from + read++] = (char) next();
                }
                return read == 0 ? END : read;
            }

            @Override
            public void close() {}
        };
    }

    private boolean has(int wanted) {
        while (count - at < wanted && !ended) {
            Workers.stopIfAsked();
            if (count > buffer.length - STEP / 2) {
                makeRoom();
            }
            try {
                int read = reader.read(buffer, count, Math.min(STEP, buffer.length - count));
                ended = read < 0;
                count += Math.max(read, 0);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
        return count - at >= wanted;
    }

    private void makeRoom() {
        long kept = keptFrom - offsetOfBuffer;
        int dropped = kept >= 0 && at - kept <= MOST_KEPT ? (int) Math.min(kept, at) : Math.max(0, at - STEP);
        count -= dropped;
        char[] roomy = count > buffer.length / 2 ? new char[2 * buffer.length] : buffer;
        System.arraycopy(buffer, dropped, roomy, 0, count);
        buffer = roomy;
        at -= dropped;
        offsetOfBuffer += dropped;
    }
}
