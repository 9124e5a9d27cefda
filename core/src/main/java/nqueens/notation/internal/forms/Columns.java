package nqueens.notation.internal.forms;

import java.util.BitSet;
import java.util.stream.IntStream;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Remark.Advice;
import nqueens.Remark.Cause;
import nqueens.Square;
import nqueens.internal.words.Text;
import nqueens.notation.internal.blocks.Numbers;
import nqueens.notation.internal.lines.Faults;
import nqueens.notation.internal.lines.Settings;
import nqueens.notation.internal.lines.Settings.Name;

/** What a list of numbers means: each row's column, from 0 or from 1, with -1 for an empty row. */
final class Columns {
    static final int EMPTY = -1;

    private Columns() {}

    static Found of(Numbers numbers, long line, Settings settings, String notation) {
        int n = numbers.size();
        boolean byColumns = settings.text(Name.BY).equals("columns");
        int base = settings.number(
                Name.BASE, numbers.greatest() >= n && (!numbers.hasZero() || numbers.greatest() == n) ? 1 : 0);
        if (numbers.least() < EMPTY || numbers.greatest() >= n + base) {
            String range = (byColumns ? "a row" : "a column") + " from " + base + " to " + (n - 1 + base);
            numbers.requireWithin(EMPTY, n - 1 + base, range + ", as the list has " + Text.counted(n, "number"));
        } else if (base == 1 && numbers.hasZero()) {
            throw Faults.at(
                    Cause.MALFORMED,
                    line,
                    "the list counts from 1 to " + n + ", but also has a 0; if that is an empty row, use ",
                    Candidate.notation("zeros"));
        }
        int[] columns = new int[n];
        for (int row = 0; row < n; row++) {
            columns[row] = Math.max(EMPTY, numbers.get(row) - base);
        }
        Found found = numbers.least() == EMPTY
                ? Found.ofHeld(notation, base, byColumns, partial(columns))
                : Found.ofBoard(notation, base, byColumns, Board.adopt(columns));
        boolean isGuessed = !settings.has(Name.BASE) && base == 0 && !numbers.hasZero() && numbers.greatest() > 0;
        return isGuessed ? withGuessedBase(found, "the list has") : found;
    }

    static Found withGuessedBase(Found found, String subject) {
        return found.assuming(
                subject + " neither 0 nor " + found.size() + ", so it was read as counting from 0; ",
                new Advice("base", "1"),
                " reads it as counting from 1");
    }

    static Puzzle partial(int[] columns) {
        return Puzzle.of(columns.length)
                .withQueens(IntStream.range(0, columns.length)
                        .filter(row -> columns[row] != EMPTY)
                        .mapToObj(row -> new Square(row, columns[row]))
                        .toList());
    }

    /** Whether each could be a column of a board that has as many rows. */
    static boolean fit(Numbers numbers) {
        return numbers.size() > 0
                && numbers.least() >= EMPTY
                && numbers.greatest() <= numbers.size() - (numbers.hasZero() ? 1 : 0);
    }

    static boolean arePermutation(Numbers numbers) {
        BitSet seen = new BitSet();
        if (fit(numbers) && numbers.least() >= 0) {
            numbers.stream().forEach(seen::set);
        }
        return numbers.size() > 0 && seen.cardinality() == numbers.size();
    }
}
