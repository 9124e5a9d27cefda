package nqueens.notation.internal.forms;

import java.util.function.Supplier;
import nqueens.BadInputException;
import org.jspecify.annotations.Nullable;

/** A board, or why there is none where one should be. */
public record Item(
        long line, @Nullable Found found, @Nullable RuntimeException refusal) {
    public static Item refused(long line, RuntimeException refusal) {
        return new Item(line, null, refusal);
    }

    static Item of(long line, Supplier<Found> reading) {
        try {
            return new Item(line, reading.get(), null);
        } catch (BadInputException refusal) {
            return refused(line, refusal);
        }
    }

    public Item with(Found other) {
        return new Item(line, other, null);
    }

    /** 0 for a refusal. */
    public int size() {
        return found == null ? 0 : found.size();
    }
}
