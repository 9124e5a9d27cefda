package nqueens.notation.internal.forms;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqueens.Remark.Advice;
import nqueens.Remark.Cause;
import nqueens.notation.internal.lines.Faults;
import nqueens.notation.internal.lines.Settings;
import nqueens.notation.internal.lines.Settings.Name;

/**
 * What stands around a block.
 *
 * @param title the last line of words above it, or empty
 * @param numberAbove one on a line of its own, straight above; or 0
 * @param sizeBefore that of the board before it, or 0
 * @param isLast whether nothing but comments follows
 */
public record Context(Settings settings, String title, int numberAbove, int sizeBefore, boolean isLast) {
    private static final Pattern SAID_IN_A_LABEL =
            Pattern.compile("\\b(?:by (rows|columns)|base ([01])|n\"?\\s*+[=:]\\s*+([1-9]\\d{0,8}))\\b");

    /** The labels of our own lists give their direction and base. */
    Context after(String label) {
        if (label.isEmpty()) {
            return this;
        }
        Settings said = settings;
        for (Matcher match = SAID_IN_A_LABEL.matcher(label.toLowerCase(Locale.ROOT)); match.find(); ) {
            int group = match.group(1) != null ? 1 : match.group(2) != null ? 2 : 3;
            said = said.with(group == 1 ? Name.BY : group == 2 ? Name.BASE : Name.SIZE_IF_UNKNOWN, match.group(group));
        }
        return with(said);
    }

    Context with(Settings other) {
        return new Context(other, title, numberAbove, sizeBefore, isLast);
    }

    boolean isOnlyBoard() {
        return sizeBefore == 0 && isLast;
    }

    public boolean isAllThereIs() {
        return isOnlyBoard() && title.isEmpty();
    }

    /** Whether the words beside some squares suggest that they are no queens. */
    boolean mayNameHoles(String label) {
        String words = (title + label).toLowerCase(Locale.ROOT);
        return settings.mayGuess()
                && Stream.of("block", "hole", "obstacle", "forbid", "wall").anyMatch(words::contains);
    }

    /** 0 if nothing gives one. */
    int sizeIfUnknown() {
        return settings.number(Name.SIZE, numberAbove > 1 ? numberAbove : settings.number(Name.SIZE_IF_UNKNOWN, 0));
    }

    /** The size of a notation that lists squares: the one given, or else its own if the squares make a whole board. */
    int sizeOf(int queens, int extent, long line) {
        boolean isWhole = queens == extent && queens > (sizeIfUnknown() == 0 ? 0 : 1);
        int n = isWhole && !settings.has(Name.SIZE) ? queens : sizeIfUnknown();
        if (n == 0) {
            throw Faults.at(
                    Cause.SIZE,
                    line,
                    "the squares do not say how large the board is; give n with ",
                    new Advice("size", ""));
        }
        return n;
    }
}
