package nqueens.notation.internal.lines;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import nqueens.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * What the user, or a line such as {@code n = 8}, has said of the boards to come.
 *
 * @param exported the puzzle whose formula a SAT model belongs to
 */
public record Settings(
        Purpose purpose, Map<Name, String> values, @Nullable Supplier<Puzzle> exported) {
    public static final Settings NONE = new Settings(Purpose.ANY, Map.of(), null);

    /** What the job wants from a text. */
    public enum Purpose {
        ANY,
        BOARD,
        PUZZLE
    }

    public enum Name {
        NOTATION,
        BY,
        BASE,
        SIZE,
        SIZE_IF_UNKNOWN,
        STAR,
        DIAGONALS
    }

    public Settings with(Name name, Object value) {
        Map<Name, String> changed = new HashMap<>(values);
        changed.put(name, value.toString());
        return new Settings(purpose, Map.copyOf(changed), exported);
    }

    public boolean has(Name name) {
        return values.containsKey(name);
    }

    /** Empty if it was not given. */
    public String text(Name name) {
        return values.getOrDefault(name, "");
    }

    public int number(Name name, int ifNotGiven) {
        return has(name) ? Integer.parseInt(text(name)) : ifNotGiven;
    }

    /** 0 if it was not given. */
    public int size() {
        return number(Name.SIZE, 0);
    }

    public boolean mayGuess() {
        return !has(Name.NOTATION);
    }

    public boolean wantsPuzzle() {
        return purpose == Purpose.PUZZLE;
    }
}
