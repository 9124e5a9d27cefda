package nqueens.notation;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import nqueens.BadInputException;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.internal.Candidates;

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

    private final List<Square> squares = new ArrayList<>();
    private final List<List<Integer>> required = new ArrayList<>();
    private final List<List<Integer>> all = new ArrayList<>();

    private Dimacs(Puzzle puzzle) {
        Candidates candidates = new Candidates(puzzle);
        Map<Integer, List<Integer>> columns = new TreeMap<>();
        Arrays.stream(candidates.emptyColumns()).forEach(column -> columns.put(column, new ArrayList<>()));
        Map<Integer, List<Integer>> diagonals = new TreeMap<>();
        for (int row : candidates.emptyRows()) {
            List<Integer> inRow = new ArrayList<>();
            for (int column : candidates.columnsOf(row)) {
                squares.add(new Square(row, column));
                Integer variable = squares.size();
                inRow.add(variable);
                columns.computeIfAbsent(column, unused -> new ArrayList<>()).add(variable);
                diagonals
                        .computeIfAbsent(row + column, unused -> new ArrayList<>())
                        .add(variable);
                diagonals
                        .computeIfAbsent(row - column - puzzle.size(), unused -> new ArrayList<>())
                        .add(variable);
            }
            required.add(inRow);
        }
        required.addAll(columns.values());
        if (Candidates.isContradictory(puzzle)) {
            required.add(List.of());
        }
        all.addAll(required);
        all.addAll(diagonals.values());
        all.removeIf(line -> line.size() < 2);
    }

    public static void write(Puzzle puzzle, Encoding encoding, Appendable out) throws IOException {
        BadInputException.requireSize(puzzle.size(), MAX_SIZE, "dimacs");
        new Dimacs(puzzle).print(puzzle, encoding == Encoding.PAIRWISE, out);
    }

    private void print(Puzzle puzzle, boolean pairwise, Appendable out) throws IOException {
        long variables = squares.size();
        long clauses = required.size();
        for (List<Integer> line : all) {
            long k = line.size();
            variables += pairwise ? 0 : k - 1;
            clauses += pairwise ? k * (k - 1) / 2 : 3 * k - 4;
        }
        if (clauses > MOST_CLAUSES) {
            throw new BadInputException("the pairwise encoding has " + clauses + " clauses; use --encoding sequential");
        }
        out.append("c n-queens, n = " + puzzle.size() + "; rows and columns count from 0\n");
        for (Square queen : puzzle.queens()) {
            out.append("c fixed " + queen.row() + " " + queen.column() + "\n");
        }
        for (int i = 0; i < squares.size(); i++) {
            out.append("c square " + (i + 1) + " " + squares.get(i).row() + " "
                    + squares.get(i).column() + "\n");
        }
        out.append("p cnf " + variables + " " + clauses + "\n");
        for (List<Integer> line : required) {
            for (int variable : line) {
                out.append(variable + " ");
            }
            out.append("0\n");
        }
        int next = squares.size() + 1;
        for (List<Integer> line : all) {
            if (pairwise) {
                pairwise(line, out);
            } else {
                sequential(line, next, out);
                next += line.size() - 1;
            }
        }
    }

    private static void pairwise(List<Integer> line, Appendable out) throws IOException {
        for (int i = 0; i < line.size(); i++) {
            for (int j = 0; j < i; j++) {
                clause(-line.get(j), -line.get(i), out);
            }
        }
    }

    /** Variable {@code first + i} is true if there is a queen on square i or before it. */
    private static void sequential(List<Integer> line, int first, Appendable out) throws IOException {
        int last = line.size() - 1;
        for (int i = 0; i <= last; i++) {
            if (i < last) {
                clause(-line.get(i), first + i, out);
            }
            if (i > 0) {
                clause(-line.get(i), -(first + i - 1), out);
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
