package nqueens.notation.internal;

import java.util.Map;
import nqueens.BadInputException;
import nqueens.NotEnoughMemoryException;
import nqueens.Remark.Cause;
import nqueens.notation.internal.forms.Form;
import nqueens.notation.internal.forms.Found;
import nqueens.notation.internal.forms.Hints;
import nqueens.notation.internal.forms.Surroundings;
import nqueens.notation.internal.text.Comments;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Place;
import nqueens.notation.internal.text.Text;
import org.jspecify.annotations.Nullable;

/** Goes through a text from board to board. It reads one ahead, so as to see a board that is shown twice. */
public final class Splitter {
    private final Text text;
    private final Attempts attempts;
    private final Asides asides;

    /** A piece of a puzzle passes for a puzzle, so nothing next to a fault is taken. */
    private final boolean wantsPuzzles;

    private @Nullable Item ahead;
    private boolean begun;
    private boolean ended;

    /** The number above the first board, unless that counts its queens. */
    private int heading;

    /** A board, or why there is none where one should be. */
    public record Item(
            long line, @Nullable Found found, @Nullable RuntimeException refusal) {
        static Item refused(long line, Misfit misfit) {
            return new Item(line, null, new BadInputException(misfit.remark));
        }
    }

    /** The forms come by the names of their notations, in the order in which they try. */
    public Splitter(Text text, Map<String, Form> forms, Hints given) {
        this.text = text;
        wantsPuzzles = given.purpose == Hints.Purpose.PUZZLE;
        attempts = new Attempts(text, forms);
        asides = new Asides(text, forms.keySet(), given);
    }

    /** Null after the last. A text with no board has one item, a refusal. */
    public @Nullable Item next() {
        boolean isFirst = !begun;
        begun = true;
        Item item = isFirst ? scan() : ahead;
        if (item == null) {
            return isFirst ? Item.refused(1, asides.whyNoBoard()) : null;
        }
        ahead = scan();
        Found found = item.found;
        if (found == null) {
            return item;
        }
        Item second = ahead;
        if (second != null && wantsPuzzles && (second.found == null || isARowOfAMatrix(found))) {
            ended = true;
            ahead = null;
            return second.found == null
                    ? second
                    : Item.refused(
                            item.line,
                            Misfit.at(
                                    item.line,
                                    "this may be a row of a grid; write a grid's queens as Q, and its blocked squares as X"));
        }
        if (second != null && second.found != null && isShownTwice(found, second.found)) {
            ahead = scan();
            if (!found.shown().equals(second.found.shown())) {
                return Item.refused(
                        second.line,
                        Misfit.at(
                                second.line, "this list and the grid above it are different boards; keep one of them"));
            }
            found.turn(second.found.byColumns);
        }
        if (ahead == null) {
            found.notes.addAll(asides.notesAfterTheLast());
        }
        if (isFirst && ahead == null && heading > 1 && heading != found.size()) {
            return Item.refused(
                    item.line,
                    new Misfit(
                            Cause.SIZE,
                            "line " + item.line + ": n is " + heading + " above, but the board has size "
                                    + found.size()));
        }
        return item;
    }

    /** As a puzzle, a row of 0s, 1s and -1s would have no solution. */
    private static boolean isARowOfAMatrix(Found found) {
        return found.notation.equals("list")
                && found.queens().stream().filter(queen -> queen.column() == 0).count() > 1;
    }

    /** Programs print a board as a grid and as a list. In our own output, an edit to just one must not pass unseen. */
    private static boolean isShownTwice(Found first, Found second) {
        boolean oneIsAGrid = first.notation.equals("grid") != second.notation.equals("grid");
        return oneIsAGrid
                && first.size() == second.size()
                && ((first.isOwnGrid && second.isBracketed) || first.shown().equals(second.shown()));
    }

    private @Nullable Item scan() {
        try {
            for (text.skipBlankLines(); !ended && text.peek() != Text.END; text.skipBlankLines()) {
                Item item = readHere(text.keepFromHere());
                if (item != null) {
                    int above = asides.takeHeading();
                    heading = above > 0
                                    && item.found != null
                                    && item.found.queens().size() != above
                            ? above
                            : heading;
                    return item;
                }
            }
            return null;
        } catch (Misfit unusable) {
            ended = true;
            return Item.refused(text.line(), unusable);
        } catch (BadInputException | NotEnoughMemoryException unusable) {
            ended = true;
            return new Item(text.line(), null, unusable);
        }
    }

    /** Null if this line holds no board. */
    private @Nullable Item readHere(Place start) {
        if (text.peek() != '[' && text.skip(Surroundings.REPORT)) {
            return null;
        }
        if (text.isAt(Surroundings.TITLE_LIKE_A_BOARD)) {
            asides.passOver();
            return null;
        }
        boolean isComment = Comments.comeNext(text); // or a row of a grid, since # is a mark
        Hints hints = asides.hints();
        try {
            Found found = attempts.read(hints);
            if (found != null) {
                asides.precede(found);
                return new Item(start.line(), found, null);
            }
        } catch (Misfit misfit) {
            if (!isComment || text.line() > start.line()) {
                // What follows may be the rest of this board, unless the fault was found at the end of a line.
                ended = wantsPuzzles || (!text.isAtLineEnd() && (text.line() > start.line() || hints.previous == null));
                text.skipToLineEnd();
                return Item.refused(start.line(), misfit);
            }
        }
        text.returnTo(start);
        if (!isComment && Debris.comesNext(text)) {
            return Item.refused(start.line(), Debris.refuse(text));
        }
        asides.passOver();
        return null;
    }
}
