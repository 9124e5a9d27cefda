package nqueens.notation.internal.forms;

import java.util.BitSet;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.Puzzle;
import nqueens.Remark.Advice;
import nqueens.Remark.Cause;
import nqueens.Square;
import nqueens.internal.Candidates;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Text;

/** A SAT solver's answer to a formula of {@code Dimacs}, whose first variables are the possible squares in order. */
public final class ModelForm {
    private static final Pattern COMMENT = Pattern.compile("c(?![^ \\n])");
    private static final Pattern VERDICT = Pattern.compile("(?:s (UN)?SATISFIABLE|SAT(?=\\n-?1 )|(?=v -?1 ))");
    private static final int MAX_SIZE = 1000;

    private ModelForm() {}

    public static List<Found> read(Text text, Hints hints) {
        skipComments(text);
        long line = text.line();
        Matcher verdict = text.take(VERDICT);
        if (verdict == null) {
            return List.of();
        }
        boolean hasModel = verdict.group(1) == null;
        BitSet trueOnes = new BitSet();
        int variables = 0;
        for (int literal = hasModel ? literal(text) : 0; literal != 0; literal = literal(text)) {
            if (Math.abs(literal) != ++variables) {
                throw Misfit.at(text.line(), "found " + literal + "; expected a value for variable " + variables);
            }
            trueOnes.set(variables - 1, literal > 0);
        }
        skipComments(text);
        if (!hasModel) {
            throw new Misfit(
                    Cause.NO_BOARD,
                    "line " + line + ": the solver found that there is no solution, so this holds no board");
        }
        Puzzle puzzle = hints.exported != null
                ? hints.exported.get()
                : Puzzle.of(hints.size != null ? hints.size : plainSize(variables));
        List<Square> squares = puzzle.size() > MAX_SIZE ? List.of() : possibleSquares(puzzle);
        if (variables != squares.size() && variables != sequentialVariables(squares)) {
            throw new Misfit(
                    Cause.SIZE,
                    "line " + line + ": this model's " + variables + " variables are not those of the formula for n = "
                            + puzzle.size() + "; give the puzzle that was exported, with ",
                    new Advice("puzzle", ""));
        }
        List<Square> queens =
                trueOnes.get(0, squares.size()).stream().mapToObj(squares::get).toList();
        return List.of(Found.ofShown(
                "sat", 0, Puzzle.of(puzzle.size()).withQueens(puzzle.queens()).withQueens(queens)));
    }

    private static int literal(Text text) {
        skipComments(text);
        text.skipAll("v \t");
        return text.number();
    }

    private static void skipComments(Text text) {
        for (text.skipAll(" \t\n"); text.peek() == 'c' && text.isAt(COMMENT); text.skipAll(" \t\n")) {
            text.skipToLineEnd();
        }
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
