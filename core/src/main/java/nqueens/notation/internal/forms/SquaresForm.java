package nqueens.notation.internal.forms;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import nqueens.Puzzle;
import nqueens.Remark.Cause;
import nqueens.Square;
import nqueens.notation.internal.blocks.Block.Facts;
import nqueens.notation.internal.blocks.Numbers;
import nqueens.notation.internal.blocks.Table;
import nqueens.notation.internal.lines.Faults;

/** Squares by name: as in chess, {@code a2 b4}, with ranks from the bottom; or as clingo's facts, {@code queen(1,2)}. */
final class SquaresForm {
    private SquaresForm() {}

    static List<Candidate> read(Table table, Context context) {
        Numbers numbers = table.numbers();
        int count = numbers.size() / 2;
        if (count == 1 && !context.settings().wantsPuzzle() && !context.isOnlyBoard() && context.sizeIfUnknown() == 0) {
            return List.of(); // a title, such as Q1
        } else if (context.mayNameHoles(table.first().label())) {
            throw Faults.at(
                    Cause.AMBIGUOUS,
                    table.line(),
                    "named squares are queens, so write blocked ones in a grid or as JSON; if these are queens, use ",
                    Candidate.notation("squares"));
        }
        Set<Square> queens = new HashSet<>();
        int n = context.sizeOf(count, numbers.greatest(), table.line());
        for (int i = 0; i < count; i++) {
            int file = numbers.get(2 * i);
            int rank = numbers.get(2 * i + 1);
            if (Math.max(file, rank) > n || !queens.add(new Square(n - rank, file - 1))) {
                String fault = Math.max(file, rank) > n
                        ? ", which is off a board of size " + n
                        : " a second time; expected each square once";
                throw Faults.atItem(table.line(), i + 1, "found '" + (char) ('a' + file - 1) + rank + "'" + fault);
            }
        }
        return Candidate.only(
                table.line(), Found.ofShown("squares", 1, Puzzle.of(n).withQueens(queens)));
    }

    /** Facts count from 1. A solver's answer that has a 0 counts from that. */
    static List<Candidate> read(Facts facts, Context context) {
        Numbers queens = facts.queens();
        int base = facts.size() == 0 && facts.blocked().size() == 0 && queens.hasZero() ? 0 : 1;
        int extent = Math.max(queens.greatest(), facts.blocked().greatest()) + 1 - base;
        int n = facts.size() > 0 ? facts.size() : context.sizeOf(queens.size() / 2, extent, facts.line());
        Puzzle puzzle =
                Puzzle.of(n).withQueens(squares(queens, n, base)).withBlocked(squares(facts.blocked(), n, base));
        return Candidate.only(facts.line(), Found.ofShown("asp", base, puzzle));
    }

    /** Rows and columns in turn, as the squares of a board of size n. */
    static List<Square> squares(Numbers numbers, int n, int base) {
        numbers.requireWithin(base, n - 1 + base, "a row or column from " + base + " to " + (n - 1 + base));
        return IntStream.range(0, numbers.size() / 2)
                .mapToObj(i -> new Square(numbers.get(2 * i) - base, numbers.get(2 * i + 1) - base))
                .toList();
    }
}
