package nqueens.notation;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.Puzzle;

/**
 * Reads a board or a puzzle in any {@link Notation}, in time and memory linear in the text. Anything else gets a
 * {@link BadInputException} that says what was found, where, and what was expected. Immutable.
 */
public final class BoardReader {
    private final Hints hints;

    public BoardReader() {
        this(Hints.NONE);
    }

    private BoardReader(Hints hints) {
        this.hints = hints;
    }

    /** Takes lists as running this way, and holds the result so. By default the text decides. */
    public BoardReader by(Orientation by) {
        return new BoardReader(hints.withBy(by));
    }

    /** Takes lists as counting from 0 or from 1. By default their numbers decide. */
    public BoardReader base(int base) {
        return new BoardReader(hints.withBase(BoardWriter.checkedBase(base)));
    }

    /** Gives n to a notation that lacks it, and refuses any other size. */
    public BoardReader size(int n) {
        BadInputException.requireSize(n, Board.MAX_SIZE, "a board");
        return new BoardReader(hints.withSize(n));
    }

    /** Whether {@code *} in a grid is a blocked square, as some judges have it, and not a queen. */
    public BoardReader starIsBlocked(boolean blocked) {
        return new BoardReader(hints.withStarBlocked(blocked));
    }

    /** Applies only the first so many of a file's excluded diagonals. */
    public BoardReader diagonals(int count) {
        if (count < 0) {
            throw new BadInputException("--diagonals is " + count + "; expected 0 or more");
        }
        return new BoardReader(hints.withDiagonals(count));
    }

    public Reading read(String text) {
        return read(new Source(new StringReader(text)));
    }

    /** Reads UTF-8, UTF-16 or UTF-32. A list is streamed, so it may be of any length. */
    public Reading read(InputStream bytes) throws IOException {
        try {
            return read(new Source(Encodings.reader(bytes)));
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    private Reading read(Source source) {
        Reading reading = new Recogniser(source, hints).read();
        if (hints.size() != null && hints.size() != reading.size()) {
            throw new BadInputException("found size " + reading.size() + ", but n was given as " + hints.size());
        }
        if (hints.diagonals() != null && hints.diagonals() > 0 && !excludesDiagonals(reading.closedSquares())) {
            throw new BadInputException("--diagonals is " + hints.diagonals() + ", but the puzzle lists none");
        }
        return hints.by() == null ? reading : reading.turned(hints.by());
    }

    private static boolean excludesDiagonals(Puzzle puzzle) {
        return puzzle.excludedRising().length + puzzle.excludedFalling().length > 0;
    }
}
