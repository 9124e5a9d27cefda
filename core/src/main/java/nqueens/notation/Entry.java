package nqueens.notation;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One of many boards or puzzles: where it came from, and its reading or the reason why it has none. */
public final class Entry {
    private final String source;
    private final long index;
    private final long line;
    private final @Nullable Reading reading;
    private final @Nullable RuntimeException refusal;

    Entry(String source, long index, long line, @Nullable Reading reading, @Nullable RuntimeException refusal) {
        this.source = source;
        this.index = index;
        this.line = line;
        this.reading = reading;
        this.refusal = refusal;
    }

    /** The file's path, or the name that its stream was given. */
    public String source() {
        return source;
    }

    /** Its place among the boards of its source, from 1. */
    public long index() {
        return index;
    }

    /** The line on which it begins, from 1. */
    public long line() {
        return line;
    }

    public boolean isReadable() {
        return reading != null;
    }

    /**
     * What it holds.
     *
     * @throws nqueens.BadInputException if it could not be read
     * @throws nqueens.NotEnoughMemoryException if it is too large for the heap
     */
    public Reading reading() {
        if (refusal != null) {
            throw refusal;
        }
        return Objects.requireNonNull(reading);
    }
}
