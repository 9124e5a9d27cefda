package nqueens.notation.internal.forms;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import nqueens.Remark.Advice;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Numbers;
import nqueens.notation.internal.text.Text;

/** A puzzle as judges give it: each row's column from 1, with 0 for an empty row, and perhaps n in front. */
public final class ZerosForm {
    /** The text goes on past this only in a list far too long to be a judge's. */
    private static final Pattern EARLY_ZERO = Pattern.compile("(?s).*?\\b0\\b");

    private ZerosForm() {}

    public static List<Found> read(Text text, Hints hints) {
        if (hints.mayGuess()
                && (hints.purpose != Hints.Purpose.PUZZLE || hints.base != null || !text.isAt(EARLY_ZERO))) {
            return List.of();
        }
        long line = text.line();
        NumberList list = NumberList.read(text);
        if (list == null) {
            return List.of();
        }
        Numbers all = list.numbers.requireHeap();
        boolean isCounted = !list.isBracketed
                && all.size() > 1
                && all.get(0) == all.size() - 1
                && !Objects.equals(hints.size, all.size());
        Numbers numbers = isCounted ? all.slice(1, all.size()) : all;
        int n = numbers.size();
        if (hints.mayGuess() && (!numbers.hasZero() || numbers.least() < 0 || numbers.greatest() > n || n < 4)) {
            return List.of();
        }
        numbers.requireWithin(0, n, "a column from 1 to " + n + ", or 0 for an empty row");
        int[] columns = numbers.stream().map(column -> column - 1).toArray();
        Found found = Found.ofHeld("zeros", 1, Boolean.TRUE.equals(hints.byColumns), Columns.partial(columns));
        if (hints.mayGuess()) {
            found.isUnusual = true;
            found.doubt = Misfit.ambiguous(
                    line,
                    "if 0 is an empty row here, use ",
                    found.advice,
                    "; if it is the first column, use ",
                    new Advice("notation", "list"));
        } else if (isCounted && hints.size == null) {
            found.guessed("took the first number as n; ", Hints.sizeAdvice(n + 1), " reads it as a row");
        }
        return List.of(found);
    }
}
