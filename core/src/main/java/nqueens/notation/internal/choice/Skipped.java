package nqueens.notation.internal.choice;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import nqueens.BadInputException;
import nqueens.Remark;
import nqueens.Remark.Cause;
import nqueens.notation.internal.lines.Faults;
import nqueens.notation.internal.lines.LineKinds;
import nqueens.notation.internal.lines.Settings;
import nqueens.notation.internal.lines.Settings.Name;
import org.jspecify.annotations.Nullable;

/** The lines of a text that hold no board. A setting is obeyed, and any other line gets a note. */
final class Skipped {
    private static final int MOST_NOTES = 10;

    private final Set<String> notations;
    private final int givenSize;
    private final List<Remark> notes = new ArrayList<>();
    private int notesMade;
    private Settings settings;
    private String title = "";
    private @Nullable BadInputException first;
    private @Nullable BadInputException verdict;

    Skipped(Settings given, Set<String> notations) {
        this.notations = notations;
        givenSize = given.size();
        settings = given;
    }

    /** What the user and the text so far have said. */
    Settings settings() {
        return settings;
    }

    String title() {
        return title;
    }

    List<Remark> takeNotes() {
        List<Remark> taken = List.copyOf(notes);
        notes.clear();
        return taken;
    }

    BadInputException whyNoBoard() {
        BadInputException empty = new BadInputException(
                new Remark(Cause.NO_BOARD, "the text holds no board; expected " + Faults.EXAMPLES));
        return verdict != null ? verdict : first != null ? first : empty;
    }

    /** The refusal for a line on which a solver says that it has no answer, or null for any other. */
    @Nullable
    BadInputException hear(long line, String text) {
        String finding =
                switch (text.strip().replace("=", "").toUpperCase(Locale.ROOT).replaceFirst("^S ", "")) {
                    case "UNSAT", "UNSATISFIABLE" -> "found that there is no solution";
                    case "UNKNOWN", "INDET", "INDETERMINATE" ->
                        "gave up, which does not show that there is no solution";
                    case "SAT", "SATISFIABLE" -> "found a solution but did not print it";
                    default -> "";
                };
        BadInputException heard = finding.isEmpty()
                ? null
                : Faults.at(Cause.NO_BOARD, line, "this holds no board, as the solver " + finding);
        verdict = verdict != null ? verdict : heard;
        return heard;
    }

    void skip(long line, String text, boolean isAboveAll) {
        if (first == null) {
            String wanted =
                    settings.mayGuess() ? Faults.EXAMPLES : "one in the notation " + settings.text(Name.NOTATION);
            first = Faults.at(
                    Cause.NO_BOARD, line, "found " + Faults.quote(text) + ", and no board; expected " + wanted);
        }
        title = text;
        if (++notesMade <= MOST_NOTES) {
            String more = notesMade < MOST_NOTES ? "" : ", and any more like it,";
            notes.add(new Remark(
                    Cause.PASSED_OVER,
                    "skipped line " + line + more + (isAboveAll ? " as a title: " : ": ") + Faults.quote(text)));
        }
    }

    /** Returns false if the line only looks like a setting. */
    boolean obey(long line, String text) {
        Matcher setting = LineKinds.SETTING.matcher(text);
        String name = setting.matches() ? setting.group(1).toUpperCase(Locale.ROOT) : "";
        String value = name.isEmpty() ? "" : setting.group(2);
        Name named = name.equals("N") ? Name.SIZE : Name.valueOf(name);
        boolean isValid = switch (named) {
            case SIZE -> value.chars().allMatch(Character::isDigit) && Integer.parseInt(value) > 0;
            case BASE -> value.equals("0") || value.equals("1");
            case STAR -> List.of("queen", "blocked", "open").contains(value);
            default -> notations.contains(value);
        };
        if (isValid && named == Name.SIZE && givenSize > 0 && givenSize != Integer.parseInt(value)) {
            throw Faults.at(Cause.SIZE, line, "n is " + value + " here, but was given as " + givenSize);
        }
        settings = isValid ? settings.with(named, value) : settings;
        return isValid;
    }
}
