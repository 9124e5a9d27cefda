package nqueens.notation.internal.forms;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.Puzzle;
import nqueens.Remark.Advice;
import nqueens.Remark.Cause;
import nqueens.Square;
import nqueens.internal.puzzle.Candidates;
import nqueens.notation.internal.blocks.Block.Model;
import nqueens.notation.internal.lines.Faults;
import nqueens.notation.internal.lines.Settings.Name;

/** A SAT solver's answer to a formula of {@code Dimacs}, whose first variables are the possible squares in order. */
final class ModelForm {
    private static final int MAX_SIZE = 1000;

    private ModelForm() {}

    static List<Candidate> read(Model model, Context context) {
        int variables = model.named().length();
        if (!model.isClosed() && model.named().cardinality() < variables) {
            throw Faults.at(
                    model.line(),
                    "the model has no value for variable " + (model.named().nextClearBit(0) + 1)
                            + ", and no 0 at its end; expected a solver's whole answer");
        }
        Supplier<Puzzle> exported = context.settings().exported();
        Puzzle puzzle = exported != null
                ? exported.get()
                : Puzzle.of(context.settings().number(Name.SIZE, plainSize(variables)));
        List<Square> squares = puzzle.size() > MAX_SIZE ? List.of() : possibleSquares(puzzle);
        if (variables != squares.size() && variables != sequentialVariables(squares)) {
            throw Faults.at(
                    Cause.SIZE,
                    model.line(),
                    "this model's " + variables + " variables are not those of the formula for n = " + puzzle.size()
                            + "; give the puzzle that was exported, with ",
                    new Advice("puzzle", ""));
        }
        List<Square> queens = model.trueOnes().get(0, squares.size()).stream()
                .mapToObj(squares::get)
                .toList();
        return Candidate.only(
                model.line(),
                Found.ofShown(
                        "sat",
                        0,
                        Puzzle.of(puzzle.size()).withQueens(puzzle.queens()).withQueens(queens)));
    }

    /** The plain board whose formula has so many variables: n^2 if it is pairwise, or 5n^2 - 6n + 2 if sequential. */
    private static int plainSize(int variables) {
        return IntStream.rangeClosed(1, MAX_SIZE)
                .filter(n -> 5 * n * n - 6 * n + 2 == variables && Math.sqrt(variables) % 1 != 0)
                .findFirst()
                .orElse(Math.max(1, (int) Math.sqrt(variables)));
    }

    private static List<Square> possibleSquares(Puzzle puzzle) {
        Candidates candidates = new Candidates(puzzle);
        return IntStream.of(candidates.emptyRows())
                .boxed()
                .flatMap(row -> IntStream.of(candidates.columnsOf(row)).mapToObj(column -> new Square(row, column)))
                .toList();
    }

    /** Each line of k squares adds k - 1. */
    private static long sequentialVariables(List<Square> squares) {
        return 5L * squares.size()
                - Stream.<ToIntFunction<Square>>of(
                                Square::row,
                                Square::column,
                                square -> square.row() + square.column(),
                                square -> square.row() - square.column())
                        .mapToLong(line ->
                                squares.stream().mapToInt(line).distinct().count())
                        .sum();
    }
}
