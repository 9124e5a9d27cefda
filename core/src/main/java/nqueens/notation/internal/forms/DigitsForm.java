package nqueens.notation.internal.forms;

import java.util.List;
import java.util.stream.Stream;
import nqueens.Board;
import nqueens.notation.internal.blocks.Cells;
import nqueens.notation.internal.blocks.Numbers;
import nqueens.notation.internal.blocks.Row;
import nqueens.notation.internal.blocks.Table;
import nqueens.notation.internal.forms.Candidate.Rank;
import nqueens.notation.internal.lines.Faults;
import nqueens.notation.internal.lines.Marks;
import nqueens.notation.internal.lines.Words;

/** The textbook's digits, such as {@code 43254323}: each column's row, from 1 at the bottom. With a 0, a plain list. */
final class DigitsForm {
    private DigitsForm() {}

    static List<Candidate> read(Table table, Context context) {
        List<Row> rows = table.rows();
        if (!rows.stream().allMatch(row -> row.filled().size() == 1 && Marks.hasOnly(Cells.digitsOf(row), Marks.DIGITS))
                || (context.settings().mayGuess() && rows.size() == 1 && isJustANumber(table.first(), context))) {
            return List.of();
        }
        boolean isCounted = rows.size() > 1
                && Cells.digitsOf(table.first()).length()
                        < Math.min(4, Cells.digitsOf(rows.get(1)).length());
        List<Item> items = rows.stream()
                .skip(isCounted ? 1 : 0)
                .map(row -> Item.of(row.line(), () -> board(row, context)))
                .toList();
        List<Candidate> folded =
                rows.size() == 1 ? GridForm.ofBits(table.first().split(), context) : List.of();
        return Stream.concat(
                        Stream.of(new Candidate(Rank.USUAL, "digits", Candidate.notation("digits"), items)),
                        folded.stream())
                .toList();
    }

    /** Among other lines, it may be a size or a statistic. */
    private static boolean isJustANumber(Row row, Context context) {
        int n = Cells.digitsOf(row).length();
        boolean namesABoard = row.label().chars().noneMatch(Character::isLetter)
                || Stream.of("solution", "board", "state", "chromosome").anyMatch(Words.in(row.label())::contains);
        boolean fits = Cells.digitsOf(row).chars().allMatch(digit -> digit - '0' <= n);
        boolean isAlone = row.label().isEmpty() ? context.isOnlyBoard() : context.isAllThereIs();
        return (context.settings().wantsPuzzle() && row.hasBlanks())
                || (!isAlone
                        && (n < 4 || !namesABoard || (context.sizeBefore() > 0 ? context.sizeBefore() != n : !fits)));
    }

    private static Found board(Row row, Context context) {
        Numbers numbers = Numbers.of(Cells.digitsOf(row).chars().map(digit -> digit - '0'), row.line());
        int n = numbers.size();
        if (n > (numbers.hasZero() ? 10 : 9)) {
            throw Faults.at(
                    row.line(),
                    "found " + n + " digits in a row, too many for one digit a queen; separate the numbers");
        } else if (numbers.hasZero()) {
            return Columns.of(numbers, row.line(), context.settings(), "list");
        }
        numbers.requireWithin(1, n, "a row from 1 to " + n + ", as there are " + n + " digits");
        return Found.ofBoard(
                "digits",
                1,
                true,
                Board.adopt(numbers.stream().map(rank -> n - rank).toArray()));
    }
}
