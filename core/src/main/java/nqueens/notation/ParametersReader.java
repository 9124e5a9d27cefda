package nqueens.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.notation.Assignments.Value;

/**
 * The files of named values: our own JSON, PyCSP3's JSON, Essence Prime and MiniZinc data. Each has its published
 * base: JSON counts from 0 and MiniZinc from 1; Essence Prime counts blocks from 1, and the rest from 0.
 */
final class ParametersReader {
    private static final Pattern JSON = Pattern.compile("\\{\\s*+[\"']\\w++[\"']\\s*+:");
    private static final Pattern NAMED =
            Pattern.compile("(?i)(?:^|;)\\s*+(?:letting\\s|(?:blocks|init|diags|numdiags|col)\\s*+=)");
    private static final Pattern FIRST_NAME =
            Pattern.compile("(?i)(?:letting\\s|(?:n|m|blocks|init|diags|numdiags|row|col)\\s*+=)");
    private static final Set<String> NAMES = Set.of("n", "m", "numdiags", "blocks", "init", "diags", "row", "col");

    private final Map<String, Value> values;
    private final long firstLine;

    private ParametersReader(Cursor cursor, boolean json) {
        firstLine = cursor.line();
        values = Assignments.parse(cursor, json);
    }

    static boolean beginsJson(List<Line> firstTwo) {
        return JSON.matcher(firstTwo.get(0).start()
                        + firstTwo.get(firstTwo.size() - 1).start())
                .lookingAt();
    }

    /** Whether this line is the first assignment of a file that, somewhere, has one that only these syntaxes have. */
    static boolean begins(Line line, List<Line> all) {
        return FIRST_NAME.matcher(line.start()).lookingAt()
                && all.stream().anyMatch(any -> NAMED.matcher(any.text()).find());
    }

    static Reading read(Cursor cursor, boolean json, Hints hints) {
        ParametersReader reader = new ParametersReader(cursor, json);
        Value board = reader.values.get("board");
        if (json && board != null && reader.values.containsKey("queens")) { // check's report of an arrangement
            int n = reader.size();
            return Reading.ofShown(Notation.JSON, 0, Puzzle.of(n).withQueens(reader.pairs("queens", n, 0)));
        }
        return json && board != null ? reader.board(board, hints) : reader.puzzle(json, hints);
    }

    private Reading board(Value board, Hints hints) {
        if (board.numbers().size() == 0) {
            throw Line.error(board.line(), "the JSON holds no board; expected a list of numbers");
        }
        for (String constraint : List.of("blocks", "init", "diags")) {
            if (values.containsKey(constraint)) {
                throw Line.error(board.line(), "found both a board and '" + constraint + "'; expected one of them");
            }
        }
        Hints own = hints.withBase(0);
        Value by = values.get("by");
        if (by != null) {
            if (!by.word().matches("(?i)rows|columns")) {
                throw Line.error(by.line(), "'by' is " + Line.quote(by.word()) + "; expected rows or columns");
            }
            own = own.withBy(by.word().equalsIgnoreCase("rows") ? Orientation.ROWS : Orientation.COLUMNS);
        }
        requireCount("n", board.numbers().size(), "board");
        return ListReader.interpret(board.numbers(), own, Notation.JSON);
    }

    private Reading puzzle(boolean json, Hints hints) {
        values.forEach((name, value) -> {
            if (!NAMES.contains(name)) {
                throw Line.error(
                        value.line(), "found " + Line.quote(name) + "; expected n, blocks, init, diags, row or col");
            }
        });
        int n = size();
        boolean minizinc = values.containsKey("row") || values.containsKey("col") || values.containsKey("m");
        int base = !json && (minizinc || values.containsKey("blocks")) ? 1 : 0;
        Puzzle puzzle = Puzzle.of(n).withQueens(pairs("init", n, 0)).withBlocked(pairs("blocks", n, base));
        puzzle = withDiagonals(minizinc ? puzzle.withBlocked(parallelLists(n, base)) : puzzle, hints);
        return Reading.ofShown(json ? Notation.JSON : minizinc ? Notation.MINIZINC : Notation.ESSENCE, base, puzzle);
    }

    private List<Square> pairs(String name, int n, int base) {
        Numbers numbers = coordinates(name, n, base);
        List<Square> squares = new ArrayList<>();
        for (int i = 0; i < numbers.size(); i += 2) {
            squares.add(new Square(numbers.get(i) - base, numbers.get(i + 1) - base));
        }
        return squares;
    }

    private List<Square> parallelLists(int n, int base) {
        Numbers rows = coordinates("row", n, base);
        Numbers columns = coordinates("col", n, base);
        if (rows.size() != columns.size()) {
            throw Line.error(
                    firstLine, "row has " + rows.size() + " numbers and col " + columns.size() + "; expected as many");
        }
        requireCount("m", rows.size(), "row");
        return IntStream.range(0, rows.size())
                .mapToObj(i -> new Square(rows.get(i) - base, columns.get(i) - base))
                .toList();
    }

    private Puzzle withDiagonals(Puzzle puzzle, Hints hints) {
        int last = 2 * puzzle.size() - 2;
        Numbers diagonals = numbers("diags");
        int listed = diagonals.size() / 2;
        requireCount("numdiags", listed, "diags");
        for (int i = 0; i < listed; i++) {
            int diagonal = diagonals.get(2 * i);
            int kind = diagonals.get(2 * i + 1);
            if (diagonal < 0 || diagonal > last || (kind != 0 && kind != 1)) {
                throw new BadInputException("diags, item " + (i + 1) + ": found [" + diagonal + ", " + kind
                        + "]; expected a diagonal from 0 to " + last + ", then 0 or 1");
            }
        }
        int applied = hints.diagonals() == null ? listed : hints.diagonals();
        if (applied > listed) {
            throw new BadInputException("--diagonals is " + applied + ", but the puzzle lists " + listed);
        }
        return puzzle.withExcludedRising(ofKind(diagonals, applied, 1))
                .withExcludedFalling(ofKind(diagonals, applied, 0));
    }

    private static int[] ofKind(Numbers diagonals, int applied, int kind) {
        return IntStream.range(0, applied)
                .filter(i -> diagonals.get(2 * i + 1) == kind)
                .map(i -> diagonals.get(2 * i))
                .toArray();
    }

    private Numbers coordinates(String name, int n, int base) {
        Numbers numbers = numbers(name);
        numbers.requireWithin(base, n - 1 + base, "a number from " + base + " to " + (n - 1 + base) + " in " + name);
        return numbers;
    }

    private Numbers numbers(String name) {
        Value value = values.get(name);
        return value == null ? new Numbers() : value.numbers();
    }

    private int size() {
        BadInputException.requireSize(single("n"), Board.MAX_SIZE, "a board");
        return single("n");
    }

    private int single(String name) {
        if (numbers(name).size() != 1) {
            throw Line.error(
                    firstLine, "found no single value of " + name + "; expected one, such as " + name + " = 8");
        }
        return numbers(name).get(0);
    }

    /** A count that disagrees with its list is the sign of a file that was cut or edited. */
    private void requireCount(String name, int count, String list) {
        Value value = values.get(name);
        if (value != null && single(name) != count) {
            throw Line.error(value.line(), name + " is " + single(name) + ", but " + list + " has " + count + " items");
        }
    }
}
