package nqueens.lab.job;

import java.util.Map;
import nqueens.Puzzle;
import nqueens.notation.BoardWriter;
import nqueens.notation.Notation;

/** The command line that does what a request does, quoted for a POSIX shell. */
final class ShellCommand {
    private final StringBuilder text = new StringBuilder("queens");

    ShellCommand add(Object... words) {
        for (Object word : words) {
            String plain = word.toString();
            text.append(' ').append(plain.matches("[\\w.,=-]+") ? plain : "'" + plain.replace("'", "'\\''") + "'");
        }
        return this;
    }

    ShellCommand addIf(boolean wanted, Object... words) {
        return wanted ? add(words) : this;
    }

    ShellCommand settings(Map<String, String> settings) {
        settings.forEach((name, value) -> add("--" + name, value));
        return this;
    }

    ShellCommand puzzle(Puzzle shown) {
        return shown.isPlain() ? add(shown.size()) : add("--puzzle", text(shown));
    }

    static String text(Puzzle shown) {
        return new BoardWriter().text(shown, Notation.JSON).strip();
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
