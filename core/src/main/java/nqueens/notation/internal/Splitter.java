package nqueens.notation.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.BadInputException;
import nqueens.NotEnoughMemoryException;
import nqueens.Remark;
import nqueens.Remark.Cause;
import nqueens.notation.internal.forms.Form;
import nqueens.notation.internal.forms.Found;
import nqueens.notation.internal.forms.Hints;
import nqueens.notation.internal.forms.Surroundings;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Place;
import nqueens.notation.internal.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Goes through a text from board to board. A line that no notation knows is passed over: it is a comment, a setting
 * such as {@code n = 8}, or else gets a note. It reads one board ahead, so as to give each the notes that follow it.
 */
public final class Splitter {
    private static final int MOST_NOTES = 10;
    private static final int LONGEST_QUOTED = 300;
    private static final Pattern LONE_NUMBER = Pattern.compile("[ \\t\"]*+([1-9]\\d{0,8})[ \\t\",;]*+(?![^\\n])");
    private static final Pattern PUNCTUATION = Pattern.compile("[\\s,;\\[\\](){}" + Text.QUOTES + "]*+");

    /** Queens or numbers with no word among them, that are no size, time or date, may be part of a broken board. */
    private static final Pattern DEBRIS = Pattern.compile(
            "(?=[-._|*Q ]{7})[-._|* ]*+Q[-._|* ]*+(?<!-)(?:<|\\p{L})|(?!.*\\p{L}{2}|\\W*+(?:\\d++(?:[-:/.,]\\d++)*+[ x]*+){1,2}[^\\w\\n]*+s?(?![^\\n]))(?:.*[Q\u265b\u2655](?!\\w|:)|(?:[-,;.\\[\\](){}\"'| \\t]*+\\d++){3})");

    private static final Pattern SUCCESSORS = Pattern.compile("each successor's h");
    private static final Pattern COMMENT_OPENS = Pattern.compile("\\s*+/\\*");
    private static final Pattern COMMENT_CLOSES = Pattern.compile("\\*/");

    private final Text text;
    private final Attempts attempts;
    private final Set<String> notations;
    private final Hints given;
    private Hints hints;
    private final List<Remark> notes = new ArrayList<>();
    private int notesMade;
    private @Nullable Misfit firstSkipped;
    private @Nullable Item ahead;
    private boolean begun;
    private boolean ended;

    /** A number on a line of its own, above the first board: its size, or the number of boards. */
    private int heading;

    /** A board, or why there is none where one should be. */
    public record Item(
            long line,
            int heading,
            @Nullable Found found,
            @Nullable RuntimeException refusal) {}

    /** The forms come by the names of their notations, in the order in which they try. */
    public Splitter(Text text, Map<String, Form> forms, Hints given) {
        this.text = text;
        this.given = given;
        hints = given;
        notations = forms.keySet();
        attempts = new Attempts(text, forms);
    }

    /** Null after the last. A text with no board has one item, a refusal. */
    public @Nullable Item next() {
        Item item = begun ? ahead : scan();
        boolean isFirst = !begun;
        begun = true;
        ahead = item == null ? null : scan();
        Found found = item == null ? null : item.found;
        if (item == null || found == null) {
            return item == null && isFirst ? refusal(1, noBoard()) : item;
        }
        Found echo = ahead == null ? null : ahead.found;
        if (ahead != null && echo != null && found.size() == echo.size() && isShownTwice(found, echo)) {
            Item list = ahead;
            ahead = scan();
            if (!found.shown().equals(echo.shown())) {
                return refusal(
                        list.line,
                        Misfit.at(list.line, "this list and the grid above it are different boards; keep one of them"));
            }
            found.turn(echo.byColumns);
        }
        if (ahead == null) {
            found.notes.addAll(notes);
        }
        if (isFirst && ahead == null && item.heading > 1 && item.heading != found.size()) {
            return refusal(
                    item.line,
                    new Misfit(
                            Cause.SIZE,
                            "line " + item.line + ": n is " + item.heading + " above, but the board has size "
                                    + found.size()));
        }
        return item;
    }

    /** Programs print a board as a grid and as a list. In our own output, an edit to just one must not pass unseen. */
    private static boolean isShownTwice(Found first, Found second) {
        boolean oneIsAGrid = first.notation.equals("grid") != second.notation.equals("grid");
        return oneIsAGrid
                && ((first.isOwnGrid && second.isBracketed) || first.shown().equals(second.shown()));
    }

    private Misfit noBoard() {
        return firstSkipped != null
                ? firstSkipped
                : new Misfit(Cause.NO_BOARD, "the text holds no board; expected one, such as [1, 3, 0, 2]");
    }

    private static Item refusal(long line, Misfit misfit) {
        return new Item(line, 0, null, new BadInputException(misfit.remark));
    }

    private @Nullable Item scan() {
        try {
            for (text.skipBlankLines(); !ended && text.peek() != Text.END; text.skipBlankLines()) {
                Item item = readHere(text.keepFromHere());
                if (item != null) {
                    heading = 0;
                    return item;
                }
            }
            return null;
        } catch (Misfit unusable) {
            ended = true;
            return refusal(text.line(), unusable);
        } catch (BadInputException | NotEnoughMemoryException unusable) {
            ended = true;
            return new Item(text.line(), 0, null, unusable);
        }
    }

    private @Nullable Item readHere(Place start) {
        boolean opensAList = text.peek() == '[';
        if (!opensAList && text.skip(Surroundings.REPORT)) {
            return null;
        }
        boolean isComment = !opensAList && text.isAt(Surroundings.COMMENT);
        try {
            Found found = attempts.read(heading < 2 ? hints : hints.with(own -> own.sizeIfUnknown = heading));
            if (found != null) {
                found.notes.addAll(0, notes);
                notes.clear();
                hints = hints.with(own -> own.previous = found);
                return new Item(start.line(), found.queens().size() == heading ? 0 : heading, found, null);
            }
        } catch (Misfit misfit) {
            if (!isComment || text.line() > start.line()) {
                // Unless the fault was found at the end of a line, what follows may be the rest of this board.
                ended = !text.isAtLineEnd() && (text.line() > start.line() || hints.previous == null);
                text.skipToLineEnd();
                return refusal(start.line(), misfit);
            }
        }
        text.returnTo(start);
        if (!isComment && text.isAt(DEBRIS)) {
            Misfit debris = Misfit.at(
                    start.line(),
                    "found " + Misfit.quote(text.peekLine(LONGEST_QUOTED).strip())
                            + "; expected a whole board, on lines of its own");
            while (text.isAt(DEBRIS) && text.peek() != Text.END) {
                text.skipToLineEnd();
                text.next();
            }
            return refusal(start.line(), debris);
        }
        passOver(isComment);
        return null;
    }

    private void passOver(boolean isComment) {
        String line = text.peekLine(LONGEST_QUOTED).strip();
        Matcher setting = text.peek(Surroundings.SETTING);
        Matcher number = text.peek(LONE_NUMBER);
        if (text.skip(COMMENT_OPENS)) {
            text.skipPast(COMMENT_CLOSES);
            return;
        } else if (text.isAt(SUCCESSORS) && hints.previous != null) {
            for (int row = 0; row < hints.previous.size() && text.peek() != Text.END; row++) {
                text.skipToLineEnd();
                text.next();
            }
        } else if (number != null && hints.previous == null) {
            heading = Integer.parseInt(number.group(1));
            remember(line);
        } else if (!isComment
                && !PUNCTUATION.matcher(line).matches()
                && !(setting != null && obey(setting.group(1).toLowerCase(Locale.ROOT), setting.group(2)))) {
            note(line);
        }
        text.skipToLineEnd();
    }

    private void remember(String line) {
        if (firstSkipped == null) {
            firstSkipped = new Misfit(
                    Cause.NO_BOARD,
                    "line " + text.line() + ": found " + Misfit.quote(line) + "; expected a board"
                            + (hints.notation == null
                                    ? ", such as [1, 3, 0, 2]"
                                    : " in the notation " + hints.notation));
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

    /** Returns false if the line only looks like a setting. */
    private boolean obey(String name, String value) {
        boolean isSize = name.matches("n|size") && value.matches("[1-9]\\d*+");
        if (isSize && given.size != null && given.size != Integer.parseInt(value)) {
            throw new Misfit(
                    Cause.SIZE, "line " + text.line() + ": n is " + value + " here, but was given as " + given.size);
        } else if (isSize) {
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
