package nqueens.notation.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.Remark;
import nqueens.Remark.Cause;
import nqueens.notation.internal.forms.Found;
import nqueens.notation.internal.forms.Hints;
import nqueens.notation.internal.forms.Surroundings;
import nqueens.notation.internal.text.Comments;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Text;
import org.jspecify.annotations.Nullable;

/** The lines of a text that hold no board. A comment is dropped, a setting is obeyed, and any other line gets a note. */
final class Asides {
    private static final int MOST_NOTES = 10;
    private static final int LONGEST_LINE = 300;
    private static final Pattern LONE_NUMBER = Pattern.compile("[\\s\"]*+([1-9]\\d{0,8})[\\s\",;]*+");
    private static final Pattern PUNCTUATION = Pattern.compile("[\\s,;\\[\\](){}" + Text.QUOTES + "]*+");
    private static final String SUCCESSORS_TABLE = "each successor's h";

    private final Text text;
    private final Set<String> notations;
    private final @Nullable Integer givenSize;
    private final List<Remark> notes = new ArrayList<>();
    private int notesMade;
    private @Nullable Misfit firstSkipped;
    private Hints hints;

    /** A number on a line of its own, above the first board: its size, or the number of boards. 0 if there is none. */
    private int heading;

    Asides(Text text, Set<String> notations, Hints given) {
        this.text = text;
        this.notations = notations;
        givenSize = given.size;
        hints = given;
    }

    /** What the user and the text so far have said of the next board. */
    Hints hints() {
        return heading < 2 ? hints : hints.with(own -> own.sizeIfUnknown = heading);
    }

    int takeHeading() {
        int taken = heading;
        heading = 0;
        return taken;
    }

    /** Gives a board the notes made since the last, and lets the next board know of it. */
    void precede(Found found) {
        found.notes.addAll(0, notes);
        notes.clear();
        hints = hints.with(own -> own.previous = found);
    }

    List<Remark> notesAfterTheLast() {
        return notes;
    }

    Misfit whyNoBoard() {
        return firstSkipped != null
                ? firstSkipped
                : new Misfit(Cause.NO_BOARD, "the text holds no board; expected one, such as [1, 3, 0, 2]");
    }

    void passOver() {
        if (Comments.skipOne(text)) {
            return;
        }
        String line = text.peekLine(LONGEST_LINE).strip();
        Matcher number = LONE_NUMBER.matcher(line);
        if (line.startsWith(SUCCESSORS_TABLE) && hints.previous != null) {
            for (int row = 0; row < hints.previous.size() && text.peek() != Text.END; row++) {
                text.skipLine();
            }
        } else if (hints.previous == null && number.matches()) {
            heading = Integer.parseInt(number.group(1));
            remember(line);
        } else if (!PUNCTUATION.matcher(line).matches() && !obeySetting()) {
            note(line);
        }
        text.skipToLineEnd();
    }

    private void remember(String line) {
        if (firstSkipped == null) {
            String wanted = hints.notation == null ? ", such as [1, 3, 0, 2]" : " in the notation " + hints.notation;
            firstSkipped = new Misfit(
                    Cause.NO_BOARD,
                    "line " + text.line() + ": found " + Misfit.quote(line) + "; expected a board" + wanted);
        }
    }

    private void note(String line) {
        remember(line);
        hints = hints.with(own -> own.title = line);
        if (++notesMade <= MOST_NOTES) {
            notes.add(new Remark(
                    Cause.PASSED_OVER,
                    "skipped line " + text.line() + (notesMade < MOST_NOTES ? "" : ", and any more like it,")
                            + (hints.previous == null ? " as a title: " : ": ") + Misfit.quote(line)));
        }
    }

    /** Returns false if the line is no setting, or only looks like one. */
    private boolean obeySetting() {
        Matcher setting = text.peek(Surroundings.SETTING);
        if (setting == null) {
            return false;
        }
        String name = setting.group(1).toLowerCase(Locale.ROOT);
        String value = setting.group(2);
        if (name.matches("n|size") && value.matches("[1-9]\\d*+")) {
            if (givenSize != null && givenSize != Integer.parseInt(value)) {
                throw new Misfit(
                        Cause.SIZE, "line " + text.line() + ": n is " + value + " here, but was given as " + givenSize);
            }
            hints = hints.with(own -> own.size = Integer.valueOf(value));
        } else if (name.equals("base") && value.matches("[01]")) {
            hints = hints.with(own -> own.base = Integer.valueOf(value));
        } else if (name.equals("notation") && notations.contains(value)) {
            hints = hints.with(own -> own.notation = value);
        } else if (name.equals("star") && value.matches("queen|blocked")) {
            hints = hints.with(own -> own.starIsBlocked = value.equals("blocked"));
        } else {
            return false;
        }
        return true;
    }
}
