package nqueens.notation.internal.forms;

import java.util.List;
import nqueens.Puzzle;
import nqueens.Remark;
import nqueens.Remark.Advice;
import nqueens.Remark.Cause;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Numbers;
import nqueens.notation.internal.text.Text;

/** Each queen's row and column: {@code [(0, 1), (1, 3)]}, {@code {0: 1, 1: 3}}, or a pair on each line. */
public final class PairsForm {
    private static final Advice HOLES = new Advice("notation", "holes");

    private PairsForm() {}

    public static List<Found> read(Text text, Hints hints) {
        long line = text.line();
        PairList pairs = PairList.read(text, Integer.MAX_VALUE);
        Numbers numbers = pairs.numbers;
        int k = pairs.size();
        if (k == 0 || (hints.mayGuess() && isSomethingElse(pairs, hints))) {
            return List.of();
        }
        boolean hasHeading = numbers.get(1) == k - 1
                && k > 1
                && numbers.get(0) >= numbers.greatest()
                && (hints.size == null
                        ? numbers.get(0) != k || numbers.hasZero()
                        : numbers.get(0) == hints.size && numbers.hasZero());
        Found found = hasHeading
                ? queens(numbers.slice(2, 2 * k), hints.with(own -> own.size = numbers.get(0)), line)
                : queens(numbers, sized(hints, pairs), line);
        if (pairs.count > k && pairs.count != found.size() && found.board == null) {
            throw Misfit.at(
                    line, "found " + k + " pairs below the number " + pairs.count + "; expected that many, or n");
        }
        if (hasHeading) {
            found.notes.add(new Remark(Cause.PASSED_OVER, "took the first pair as n and the number of queens"));
        }
        if (hints.mayNameHoles()) {
            found.doubt = Misfit.ambiguous(
                    line,
                    "if these pairs are blocked squares, use ",
                    HOLES,
                    "; if they are queens, use ",
                    found.advice);
        }
        found.otherMeaning = hints.mayGuess() ? HOLES : null;
        return List.of(found);
    }

    /** A number above the pairs counts them, or is n, or counts the boards. */
    private static Hints sized(Hints hints, PairList pairs) {
        int k = pairs.size();
        if (hints.size == null && pairs.count > k && (pairs.count == k + 1 || hints.purpose == Hints.Purpose.PUZZLE)) {
            return hints.with(own -> own.size = pairs.count);
        }
        return pairs.count > 1 && pairs.count != k ? hints.with(own -> own.sizeIfUnknown = pairs.count) : hints;
    }

    /** One pair may be a list of two, a time or a size, and two pairs of 0s and 1s are a grid. */
    private static boolean isSomethingElse(PairList pairs, Hints hints) {
        boolean isSized =
                hints.size != null ? hints.size != 2 : hints.sizeIfUnknown != null && pairs.numbers.greatest() > 1;
        return pairs.size() == 1
                ? !(isSized && pairs.isPlainlyPairs && (hints.label.isEmpty() || hints.previous == null))
                : pairs.size() == 2 && pairs.numbers.greatest() <= 1 && !isSized;
    }

    private static Found queens(Numbers numbers, Hints hints, long line) {
        int k = numbers.size() / 2;
        int n = hints.sizeOf(
                k, numbers.greatest() + (hints.base != null ? 1 - hints.base : numbers.hasZero() ? 1 : 0), line);
        int base = hints.base != null ? hints.base : !numbers.hasZero() && numbers.greatest() >= n ? 1 : 0;
        Puzzle puzzle = Puzzle.of(n).withQueens(PairList.squares(numbers, n, base));
        if (puzzle.queens().size() < k) {
            throw Misfit.at(line, "the pairs name a square twice; expected each queen once");
        }
        Found found = Found.ofShown("pairs", base, puzzle);
        if (hints.base == null && base == 0 && !numbers.hasZero()) {
            Columns.noteGuessedBase(found, "the list of pairs has");
            found.doubt = hints.purpose != Hints.Purpose.PUZZLE
                    ? null
                    : Misfit.ambiguous(
                            line,
                            "the pairs have neither 0 nor " + n + "; say what they count from, with ",
                            new Advice("base", "0"),
                            " or ",
                            new Advice("base", "1"));
        }
        return found;
    }
}
