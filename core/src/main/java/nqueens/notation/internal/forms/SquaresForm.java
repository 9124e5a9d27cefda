package nqueens.notation.internal.forms;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.Puzzle;
import nqueens.Remark;
import nqueens.Square;
import nqueens.notation.internal.text.Comments;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Place;
import nqueens.notation.internal.text.Text;

/** Chess names, such as {@code a2 b4}, {@code Qb4, Qd5} or {@code a2b4}: files from the left, ranks from the bottom. */
public final class SquaresForm {
    private static final String BETWEEN = " \t,;-[](){}" + Text.QUOTES;
    private static final String SQUARE = "[Q\u265b\u2655]?([a-z])([1-9]\\d?+)(?!\\d)";
    private static final Pattern NAME = Pattern.compile("(?i)" + SQUARE);

    /** A word after just one name makes it a title, as in "A1 homework". */
    private static final Pattern START = Pattern.compile("(?i)[\\s,;\\[({" + Text.QUOTES + "]*+(?=" + SQUARE + "(?:["
            + Pattern.quote(BETWEEN) + "]*+(?:" + SQUARE + "|[\\n#%]|//|\\z)))");

    private SquaresForm() {}

    public static List<Found> read(Text text, Hints hints) {
        if (!text.skip(START)) {
            return List.of();
        }
        long line = text.line();
        Set<Square> fromBottom = new LinkedHashSet<>();
        int extent = 0;
        Place end;
        do {
            for (Matcher name = text.take(NAME); name != null; name = text.take(NAME)) {
                Square square = square(name);
                String found = "found " + Misfit.quote(name.group());
                extent = Math.max(extent, 1 + Math.max(square.row(), square.column()));
                if (hints.size != null && extent > hints.size) {
                    throw Misfit.at(
                            text.line(), fromBottom.size() + 1, found + ", which is off a board of size " + hints.size);
                } else if (!fromBottom.add(square)) {
                    throw Misfit.at(
                            text.line(), fromBottom.size() + 1, found + " a second time; expected each square once");
                }
                text.skipAll(BETWEEN);
            }
            text.takeAny(".");
            text.skipAll(" ");
            if (!Comments.skipOne(text) && !text.isAtLineEnd()) {
                throw text.unexpected("a square such as b4 or Qb4");
            }
            end = text.place();
        } while (goesOn(text, fromBottom, extent));
        text.returnTo(end);
        if (hints.mayNameHoles()) {
            throw Misfit.ambiguous(
                    line,
                    "named squares are queens, so write blocked ones in a grid or as JSON; if these are queens, use ",
                    new Remark.Advice("notation", "squares"));
        }
        int n = hints.sizeOf(fromBottom.size(), extent, line);
        if (extent > n) {
            throw Misfit.at(line, "the squares reach to " + extent + ", which is off a board of size " + n);
        }
        return List.of(Found.ofShown(
                "squares",
                1,
                Puzzle.of(n)
                        .withQueens(fromBottom.stream()
                                .map(square -> new Square(n - 1 - square.row(), square.column()))
                                .toList())));
    }

    /** After a whole board, a square that lies on it begins the next. */
    private static boolean goesOn(Text text, Set<Square> squares, int extent) {
        Comments.skipAll(text, "");
        Matcher next = text.skip(START) ? text.peek(NAME) : null;
        return next != null
                && !(squares.size() == extent
                        && extent > 3
                        && Math.max(square(next).row(), square(next).column()) < extent
                        && text.peekLine(20).strip().length() > 5);
    }

    private static Square square(Matcher name) {
        return new Square(
                Integer.parseInt(name.group(2)) - 1,
                Character.toLowerCase(name.group(1).charAt(0)) - 'a');
    }
}
