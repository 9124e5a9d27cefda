package nqueens.notation;

import static nqueens.internal.words.Refusals.setting;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.BadInputException;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.internal.puzzle.Candidates;
import nqueens.internal.words.Refusals;

/**
 * A puzzle as a formula for SAT solvers. There is a variable for each square that the fixed queens leave possible, and
 * a comment {@code c square VARIABLE ROW COLUMN} that names it; {@code c fixed ROW COLUMN} gives the other queens.
 */
public final class Dimacs {
    private static final int MAX_SIZE = 1000;
    private static final long MOST_CLAUSES = 100_000_000;

    /** How to say that a line holds at most one queen. */
    public enum Encoding {
        /** A clause for each pair of its squares. */
        PAIRWISE,
        /** A chain of extra variables, with three clauses for each square. */
        SEQUENTIAL
    }

    private final int n;

    /** Each square's variable, or 0 if it has none. The lines are read off this as they are needed. */
    private final int[][] variableOf;

    private final List<Line> required = new ArrayList<>();
    private final List<Line> all = new ArrayList<>();
    private int squares;

    /** The squares from this one on, in steps of so many rows and columns. */
    private record Line(int row, int column, int down, int across) {}

    private Dimacs(Puzzle puzzle) {
        n = puzzle.size();
        variableOf = new int[n][n];
        Candidates candidates = new Candidates(puzzle);
        for (int row : candidates.emptyRows()) {
            for (int column : candidates.columnsOf(row)) {
                variableOf[row][column] = ++squares;
            }
            required.add(new Line(row, 0, 0, 1));
        }
        for (int column : candidates.emptyColumns()) {
            required.add(new Line(0, column, 1, 0));
        }
        if (Candidates.isContradictory(puzzle)) {
            required.add(new Line(n, 0, 1, 0)); // off the board, so an empty clause
        }
        all.addAll(required);
        for (int k = 1 - n; k < n; k++) {
            all.add(new Line(Math.max(k, 0), Math.max(-k, 0), 1, 1));
        }
        for (int k = 1 - n; k < n; k++) {
            all.add(new Line(Math.max(k, 0), n - 1 + Math.min(k, 0), 1, -1));
        }
        all.removeIf(line -> variablesOn(line).length < 2);
    }

    private int[] variablesOn(Line line) {
        IntStream.Builder variables = IntStream.builder();
        for (int row = line.row, column = line.column;
                row < n && column >= 0 && column < n;
                row += line.down, column += line.across) {
            variables.add(variableOf[row][column]);
        }
        return variables.build().filter(variable -> variable > 0).toArray();
    }

    public static void write(Puzzle puzzle, Encoding encoding, Appendable out) throws IOException {
        BadInputException.requireSize(puzzle.size(), MAX_SIZE, "dimacs");
        new Dimacs(puzzle).print(puzzle, encoding == Encoding.PAIRWISE, out);
    }

    private void print(Puzzle puzzle, boolean pairwise, Appendable out) throws IOException {
        long variables = squares;
        long clauses = required.size();
        for (Line line : all) {
            long k = variablesOn(line).length;
            variables += pairwise ? 0 : k - 1;
            clauses += pairwise ? k * (k - 1) / 2 : 3 * k - 4;
        }
        if (clauses > MOST_CLAUSES) {
            throw Refusals.of(
                    "the pairwise encoding has " + clauses + " clauses; use ", setting("encoding", "sequential"));
        }
        out.append("c n-queens, n = " + puzzle.size() + "; rows and columns count from 0\n");
        for (Square queen : puzzle.queens()) {
            out.append("c fixed " + queen.row() + " " + queen.column() + "\n");
        }
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                if (variableOf[row][column] > 0) {
                    out.append("c square " + variableOf[row][column] + " " + row + " " + column + "\n");
                }
            }
        }
        out.append("p cnf " + variables + " " + clauses + "\n");
        for (Line line : required) {
            for (int variable : variablesOn(line)) {
                out.append(variable + " ");
            }
            out.append("0\n");
        }
        int next = squares + 1;
        for (Line each : all) {
            int[] line = variablesOn(each);
            if (pairwise) {
                pairwise(line, out);
            } else {
                sequential(line, next, out);
                next += line.length - 1;
            }
        }
    }

    private static void pairwise(int[] line, Appendable out) throws IOException {
        for (int i = 0; i < line.length; i++) {
            for (int j = 0; j < i; j++) {
                clause(-line[j], -line[i], out);
            }
        }
    }

    /** Variable {@code first + i} is true if there is a queen on square i or before it. */
    private static void sequential(int[] line, int first, Appendable out) throws IOException {
        int last = line.length - 1;
        for (int i = 0; i <= last; i++) {
            if (i < last) {
                clause(-line[i], first + i, out);
            }
            if (i > 0) {
                clause(-line[i], -(first + i - 1), out);
            }
            if (i > 0 && i < last) {
                clause(-(first + i - 1), first + i, out);
            }
        }
    }

    private static void clause(int one, int other, Appendable out) throws IOException {
        out.append(one + " " + other + " 0\n");
    }
}
