package nqueens.notation.internal.text;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import nqueens.BadInputException;

/** Makes a text's line ends, spaces, dashes and bars plain, and drops what cannot be seen. */
final class PlainReader extends FilterReader {
    private boolean afterReturn;

    PlainReader(Reader in) {
        super(in);
    }

    @Override
    public int read(char[] buffer, int from, int length) throws IOException {
        int count = in.read(buffer, from, length);
        int kept = from;
        for (int i = from; i < from + count; i++) {
            char next = buffer[i];
            if (next >= ' ' && next <= '~') {
                buffer[kept++] = next;
            } else if (!(next == '\n' && afterReturn) && !isInvisible(next)) {
                buffer[kept++] = plain(next);
            }
            afterReturn = next == '\r';
        }
        return count < 0 ? count : kept - from;
    }

    /** Byte-order marks, zero-width and direction marks, the emoji selectors, and the end-of-file mark of DOS. */
    private static boolean isInvisible(char character) {
        return Character.getType(character) == Character.FORMAT || "\ufe0e\ufe0f\u001a".indexOf(character) >= 0;
    }

    private static char plain(char character) {
        return switch (character) {
            case 0 -> throw new BadInputException("found a zero byte, so this is no text file, and holds no board");
            case '\r', '\f', '\u0085', '\u2028', '\u2029' -> '\n';
            case '\u2212', '\u2013', '\u2014' -> '-';
            case '\u00b7' -> '.';
            case '\u2502', '\u2503', '\u2551' -> '|';
            default -> Character.isSpaceChar(character) ? ' ' : character;
        };
    }
}
