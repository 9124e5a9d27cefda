package nqueens.notation.internal.forms;

import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import nqueens.Puzzle;
import nqueens.Remark.Advice;
import nqueens.Remark.Cause;
import nqueens.notation.internal.text.Misfit;
import org.jspecify.annotations.Nullable;

/** What the user, or the text above a board, said of it. Null is for what nobody said. Change it only in {@link #with}. */
public final class Hints implements Cloneable {
    /** What the job wants from a text. */
    public enum Purpose {
        ANY,
        BOARD,
        PUZZLE
    }

    private static final Pattern HOLES = Pattern.compile("(?i)block|hole|obstacle|forbid|wall");

    public Purpose purpose = Purpose.ANY;
    public @Nullable String notation;
    public @Nullable Boolean byColumns;
    public @Nullable Integer base;
    public @Nullable Integer size;

    /** The size of a board that does not show its own. */
    public @Nullable Integer sizeIfUnknown;

    public @Nullable Boolean starIsBlocked;
    public @Nullable Integer diagonals;

    /** The puzzle whose formula a SAT model belongs to. */
    public @Nullable Supplier<Puzzle> exported;

    /** The words before the board on its line, and the title above it. */
    public String label = "";

    public String title = "";

    /** The board before this one in the text. */
    public @Nullable Found previous;

    /** A changed copy. */
    public Hints with(Consumer<Hints> change) {
        try {
            Hints copy = (Hints) super.clone();
            change.accept(copy);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Whether the words before some squares suggest that they are no queens. */
    boolean mayNameHoles() {
        return mayGuess() && HOLES.matcher(title + label).find();
    }

    boolean mayGuess() {
        return notation == null;
    }

    /** The size of a notation that lists squares: the one given, or else its own if the squares make a whole board. */
    int sizeOf(int queens, int extent, long line) {
        boolean isWhole = queens == extent && queens > (sizeIfUnknown == null ? 0 : 1);
        return size == null && isWhole ? queens : givenSize(line);
    }

    int givenSize(long line) {
        Integer n = size != null ? size : sizeIfUnknown;
        if (n == null) {
            throw new Misfit(
                    Cause.SIZE,
                    "line " + line + ": the squares do not say how large the board is; give n with ",
                    new Advice("size", ""));
        }
        return n;
    }

    static Advice sizeAdvice(int n) {
        return new Advice("size", Integer.toString(n));
    }
}
