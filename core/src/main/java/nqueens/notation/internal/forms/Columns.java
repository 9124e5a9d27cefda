package nqueens.notation.internal.forms;

import java.util.stream.IntStream;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Remark.Advice;
import nqueens.Remark.Cause;
import nqueens.Square;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Numbers;

/** What a list of numbers means: each row's column, from 0 or from 1, with -1 for an empty row. */
final class Columns {
    static final int EMPTY = -1;

    private Columns() {}

    static Found of(Numbers numbers, Hints hints, String notation) {
        int n = numbers.requireHeap().size();
        boolean byColumns = Boolean.TRUE.equals(hints.byColumns);
        String place = byColumns ? "row" : "column";
        int base = hints.base != null
                ? hints.base
                : numbers.greatest() >= n && (!numbers.hasZero() || numbers.greatest() == n) ? 1 : 0;
        numbers.requireWithin(
                EMPTY,
                n - 1 + base,
                "a " + place + " from " + base + " to " + (n - 1 + base) + ", as the list has " + n
                        + (n == 1 ? " number" : " numbers"));
        if (base == 1 && numbers.hasZero()) {
            throw new Misfit(
                    Cause.MALFORMED,
                    "item " + numbers.itemOfZero() + ": the list counts from 1 to " + n
                            + ", but also has a 0; if that is an empty row, use ",
                    new Advice("notation", "zeros"));
        }
        int[] columns = new int[n];
        for (int row = 0; row < n; row++) {
            columns[row] = Math.max(EMPTY, numbers.get(row) - base);
        }
        Found found = numbers.least() == EMPTY
                ? Found.ofHeld(notation, base, byColumns, partial(columns))
                : Found.ofBoard(notation, base, byColumns, Board.adopt(columns));
        if (hints.base == null && base == 0 && !numbers.hasZero() && numbers.greatest() > 0) {
            noteGuessedBase(found, "the list has");
        }
        return found;
    }

    static void noteGuessedBase(Found found, String subject) {
        found.guessed(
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
}
