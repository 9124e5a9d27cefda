package nqueens.notation;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import nqueens.BadInputException;

/**
 * A text with its line ends, spaces, dashes and quotes made plain. Its head is held, so that the notation can be
 * recognised; whatever follows is streamed through a {@link Cursor}.
 */
final class Source {
    static final int HEAD_CHARS = 16 << 20;
    static final int HEAD_LINES = 20_000;
    static final int BUFFER = 1 << 14;

    /** The first lines that hold more than spaces. */
    final List<Line> lines = new ArrayList<>();
    /** Whether {@link #lines} is the whole text. */
    final boolean isWhole;

    private final Reader reader;
    private final StringBuilder head = new StringBuilder();
    private boolean afterReturn;

    Source(Reader reader) {
        this.reader = reader;
        char[] buffer = new char[BUFFER];
        int from = 0;
        int number = 1;
        int count = 0;
        while (head.length() <= HEAD_CHARS && lines.size() <= HEAD_LINES && (count = fill(buffer)) >= 0) {
            int first = head.length();
            head.ensureCapacity(first > HEAD_CHARS / 16 ? HEAD_CHARS + BUFFER : 0); // doubling would overshoot
            head.append(buffer, 0, count);
            for (int i = 0; i < count; i++) {
                if (buffer[i] == '\n') {
                    addLine(number++, from, first + i);
                    from = first + i + 1;
                } else if (buffer[i] == 0) {
                    throw Line.error(number, "found a zero byte, so this is no text file; expected a board as text");
                }
            }
        }
        isWhole = count < 0;
        // The start of a line that goes on is enough to know it by.
        addLine(number, from, isWhole ? head.length() : Math.min(head.length(), from + BUFFER));
    }

    private void addLine(int number, int from, int to) {
        for (int i = from; i < to; i++) {
            if (head.charAt(i) != ' ') {
                lines.add(new Line(number, from, 0, head.substring(from, to)));
                return;
            }
        }
    }

    /** Refuses a text that goes on past its head. */
    void requireWhole(String notation) {
        if (!isWhole) {
            throw new BadInputException(notation + " may have at most " + HEAD_LINES + " lines and "
                    + (HEAD_CHARS >> 20) + " million characters; write a larger board as a list");
        }
    }

    /** Reads from the start of a line to the end of the text. If the text is not whole, only one cursor may read. */
    Cursor from(Line line) {
        return new Cursor(this, line);
    }

    /** Fills a buffer from an offset in the head or, past it, from the stream. Returns -1 at the end. */
    int fill(char[] buffer, long offset) {
        if (offset >= head.length()) {
            return isWhole ? -1 : fill(buffer);
        }
        int count = (int) Math.min(buffer.length, head.length() - offset);
        head.getChars((int) offset, (int) offset + count, buffer, 0);
        return count;
    }

    private int fill(char[] buffer) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("reading was interrupted");
        }
        int count;
        try {
            count = reader.read(buffer);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            char next = buffer[i];
            if (next >= ' ' && next <= '~') {
                buffer[kept++] = next;
            } else if (!(next == '\n' && afterReturn) && !isInvisible(next)) {
                buffer[kept++] = plain(next);
            }
            afterReturn = next == '\r';
        }
        return count < 0 ? -1 : kept;
    }

    /** Byte-order marks, zero-width and direction marks, the emoji selector, and the end-of-file mark of DOS. */
    private static boolean isInvisible(char character) {
        return Character.getType(character) == Character.FORMAT || character == '\ufe0f' || character == '\u001a';
    }

    private static char plain(char character) {
        return switch (character) {
            case '\r', '\f', '\u0085', '\u2028', '\u2029' -> '\n';
            case '\u2212', '\u2013', '\u2014' -> '-';
            case '\u201c', '\u201d' -> '"';
            case '\u2018', '\u2019' -> '\'';
            case '\u00b7' -> '.';
            case '\u2502', '\u2503', '\u2551' -> '|';
            default -> Character.isSpaceChar(character) ? ' ' : character;
        };
    }
}
