package nqueens.notation.internal.lines;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import nqueens.BadInputException;
import nqueens.Remark;
import nqueens.internal.threads.Workers;
import org.jspecify.annotations.Nullable;

/** Cuts a text into lines, in constant memory. It makes line ends, spaces, dashes and bars plain. */
final class Source {
    /** A longer line comes in pieces. */
    static final int LONGEST = 1 << 16;

    private final Reader reader;
    private final char[] buffer = new char[1 << 13];
    private final StringBuilder unread = new StringBuilder();
    private int at;
    private boolean isAfterReturn;
    private boolean hasEnded;

    /** A line, or a piece of one that goes on. */
    record Piece(String text, boolean goesOn) {}

    Source(Reader reader) {
        this.reader = reader;
    }

    @Nullable
    Piece next() {
        int end = unread.indexOf("\n", at);
        for (int seen = unread.length() - at; end < 0 && seen < LONGEST && readMore(); seen = unread.length() - at) {
            end = unread.indexOf("\n", at + seen);
        }
        if (at >= unread.length()) {
            return null;
        }
        boolean goesOn = end < 0 && !hasEnded;
        end = end >= 0 ? end : goesOn ? lastGap() : unread.length();
        String text = unread.substring(at, end);
        at = goesOn ? end : Math.min(end + 1, unread.length());
        return new Piece(text, goesOn);
    }

    /** Takes a line that is just one number, if that comes next; or else gives -1. It makes no string. */
    int loneNumber() {
        int number = 0;
        int end = at;
        for (; end < unread.length() && end - at < 9 && Marks.isDigit(unread.charAt(end)); end++) {
            number = 10 * number + unread.charAt(end) - '0';
        }
        boolean isLone = end > at && end < unread.length() && unread.charAt(end) == '\n';
        at = isLone ? end + 1 : at;
        return isLone ? number : -1;
    }

    /** Whether a mark is in the next piece's worth of text. */
    boolean comesSoon(String mark) {
        boolean hasMore = true;
        while (hasMore && unread.length() - at < LONGEST / 2) {
            hasMore = readMore();
        }
        return unread.indexOf(mark, at) >= 0;
    }

    /** Where to cut a long line so that no number and no quoted string is cut. */
    private int lastGap() {
        int end = unread.length();
        while (end > at && Marks.SEPARATORS.indexOf(unread.charAt(end - 1)) < 0) {
            end--;
        }
        int open = -1;
        for (int quote = unread.indexOf("\"", at); quote >= 0 && quote < end; quote = unread.indexOf("\"", quote + 1)) {
            boolean isEscaped = open >= 0 && unread.charAt(quote - 1) == '\\';
            open = isEscaped ? open : open < 0 ? quote : -1;
        }
        return open > at ? open : end > at ? end : unread.length();
    }

    private boolean readMore() {
        Workers.stopIfAsked();
        try {
            int count = hasEnded ? -1 : reader.read(buffer);
            hasEnded = count < 0;
            unread.delete(0, at).append(buffer, 0, makePlain(count));
            at = 0;
            return !hasEnded;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Returns how many of the buffer's characters are left. */
    private int makePlain(int count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            char next = buffer[i];
            if (next >= ' ' && next <= '~') {
                buffer[kept++] = next;
            } else if (!(next == '\n' && isAfterReturn) && !isInvisible(next)) {
                buffer[kept++] = plain(next);
            }
            isAfterReturn = next == '\r';
        }
        return kept;
    }

    /** Byte-order marks, zero-width and direction marks, the emoji selectors, and the end-of-file mark of DOS. */
    private static boolean isInvisible(char character) {
        return Character.getType(character) == Character.FORMAT || "\ufe0e\ufe0f\u001a".indexOf(character) >= 0;
    }

    private static char plain(char character) {
        // Of the control characters, a terminal's log has those from the bell to the return, and the escape.
        if (character < 7 || (character > '\r' && character < ' ' && character != 27)) {
            throw new BadInputException(
                    new Remark(Remark.Cause.NO_BOARD, "this is a binary file and not text, so it holds no board"));
        }
        return switch (character) {
            case '\r', '\f', '\u0085', '\u2028', '\u2029' -> '\n';
            case '\u2212', '\u2013', '\u2014' -> '-';
            case '\u00b7' -> '.';
            case '\u2502', '\u2503', '\u2551' -> '|';
            default -> Character.isSpaceChar(character) ? ' ' : character;
        };
    }
}
