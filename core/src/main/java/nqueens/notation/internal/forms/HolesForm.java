package nqueens.notation.internal.forms;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.Puzzle;
import nqueens.Remark.Advice;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Numbers;
import nqueens.notation.internal.text.Place;
import nqueens.notation.internal.text.Text;

/** Pairs that are blocked squares, from 0. Judges put a line with n and their number above them, and "0 0" below. */
public final class HolesForm {
    private static final Pattern HEADING =
            Pattern.compile("[ \\t]*+([1-9]\\d{0,8})[ \\t,;]++(\\d{1,9})[ \\t,;]*+(?=\\n|\\z)");
    private static final Pattern CLOSING = Pattern.compile("\\s*+0[ \\t,;]++0[ \\t,;]*+(?=\\n|\\z)");

    private HolesForm() {}

    public static List<Found> read(Text text, Hints hints) {
        if (hints.mayGuess() && hints.purpose != Hints.Purpose.PUZZLE) {
            return List.of();
        }
        Place start = text.place();
        int base = Objects.requireNonNullElse(hints.base, 0);
        Matcher heading = text.take(HEADING);
        if (heading != null) {
            int n = Integer.parseInt(heading.group(1));
            int count = Integer.parseInt(heading.group(2));
            PairList pairs = PairList.read(text, count);
            if (pairs.size() == count
                    && (n > 3 || !hints.mayGuess())
                    && pairs.numbers.greatest() < n + (hints.mayGuess() ? 1 : base)
                    && (hints.size == null || hints.size == n)) {
                text.skip(CLOSING);
                return List.of(hints.mayGuess() ? doubted(start.line(), n) : blocked(pairs.numbers, n, base));
            }
            text.returnTo(start);
        }
        Numbers numbers = hints.mayGuess() ? new Numbers() : PairList.read(text, Integer.MAX_VALUE).numbers;
        return numbers.size() == 0 ? List.of() : List.of(blocked(numbers, hints.givenSize(start.line()), base));
    }

    private static Found blocked(Numbers numbers, int n, int base) {
        return Found.ofShown("holes", base, Puzzle.of(n).withBlocked(PairList.squares(numbers, n, base)));
    }

    private static Found doubted(long line, int n) {
        Found found = blocked(new Numbers(), n, 0);
        found.doubt = Misfit.ambiguous(
                line,
                "this looks like n and a number of pairs. If the pairs are blocked squares, use ",
                found.advice,
                "; if they are queens, use ",
                new Advice("notation", "pairs"));
        return found;
    }
}
