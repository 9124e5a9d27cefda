package nqueens.notation.internal.forms;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Remark;
import nqueens.Remark.Advice;
import nqueens.Remark.Cause;
import nqueens.Square;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * What the names in JSON, Essence Prime and MiniZinc data mean. Each syntax has its published base: JSON counts from 0
 * and MiniZinc from 1; Essence Prime counts blocks from 1, and the rest from 0.
 */
final class NamedValues {
    static final List<String> CONSTRAINTS = List.of("blocks", "init", "diags", "numdiags", "row", "col", "m");
    private static final List<String> BOARDS = List.of("board", "q", "queens", "solution");
    private static final Pattern DESCRIPTIVE = Pattern.compile(
            ".*(name|title|description|comment|note|author|source|tag|seed|date|version|schema|difficulty)s?|(.*[-_])?id");
    private static final int MOST_NAMES = 100_000;

    enum Shape {
        /** A number, a word or a string. */
        SINGLE,
        LIST,
        PAIRS,
        OTHER
    }

    /** Its numbers are flattened, and are kept only if its name {@link #isKnown}. */
    record Value(long line, Shape shape, Numbers numbers, String word) {}

    private final Map<String, Value> values = new LinkedHashMap<>();
    private final long firstLine;

    NamedValues(long firstLine) {
        this.firstLine = firstLine;
    }

    static boolean isKnown(String name) {
        return name.equals("n") || name.equals("by") || CONSTRAINTS.contains(name) || BOARDS.contains(name);
    }

    void put(String name, Value value) {
        if (values.size() < MOST_NAMES || isKnown(name)) {
            if (values.put(name, value) != null && isKnown(name)) {
                throw Misfit.at(value.line, "found " + Misfit.quote(name) + " a second time; expected it once");
            }
        }
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    /** A row and a column that are single numbers are one square, and no lists of blocked ones. */
    boolean hasConstraints() {
        return CONSTRAINTS.stream().anyMatch(name -> values.containsKey(name) && shape(name) != Shape.SINGLE);
    }

    List<Found> read(boolean json, Hints hints) {
        String board = BOARDS.stream()
                .filter(name -> shape(name) == Shape.LIST && numbers(name).size() > 0)
                .findFirst()
                .orElse(null);
        if (board != null
                && BOARDS.stream()
                        .anyMatch(other -> shape(other) == Shape.LIST
                                && numbers(other).size() > 0
                                && !other.equals(board)
                                && !Arrays.equals(
                                        numbers(other).stream().toArray(),
                                        numbers(board).stream().toArray()))) {
            throw new Misfit(
                    Cause.SEVERAL_BOARDS,
                    "line " + firstLine + ": found two different boards under two names; keep one of them");
        } else if (board != null) {
            return List.of(board(board, json, hints));
        } else if (shape("board") == Shape.SINGLE && shape("queens") != null) { // check's report of an arrangement
            return List.of(Found.ofShown("json", 0, Puzzle.of(size()).withQueens(pairs("queens", 0))));
        } else if (shape("board") == Shape.SINGLE
                && Objects.requireNonNull(values.get("board")).word.equals("null")) {
            throw new Misfit(
                    Cause.NO_BOARD, "line " + firstLine + ": the JSON holds no board; expected a list of numbers");
        }
        boolean isPuzzle = hasConstraints()
                || (values.containsKey("n")
                        && (values.size() == 1
                                || (!json && hints.purpose != Hints.Purpose.BOARD)
                                || (hints.purpose == Hints.Purpose.PUZZLE && shape("board") == null)));
        return isPuzzle ? List.of(puzzle(json, hints)) : List.of();
    }

    private Found board(String name, boolean json, Hints hints) {
        if (hasConstraints()) {
            throw Misfit.at(firstLine, "found both a board and a puzzle's constraints; expected one of them");
        }
        Value by = values.get("by");
        if (by != null && name.equals("board") && by.word.matches("(?i)row|col(umn)?|cols")) {
            throw Misfit.at(by.line, "'by' is " + Misfit.quote(by.word) + "; expected rows or columns");
        }
        Numbers numbers = numbers(name);
        if (hints.purpose == Hints.Purpose.PUZZLE && numbers.least() == Columns.EMPTY) {
            namesPassedOver(name, "by");
        }
        requireCount("n", numbers.size(), name);
        return Columns.of(
                numbers,
                hints.with(own -> {
                    own.base =
                            (json && name.equals("board") && (numbers.greatest() < numbers.size() || numbers.hasZero()))
                                    ? Integer.valueOf(0)
                                    : own.base;
                    own.byColumns = (by == null || !by.word.matches("(?i)rows|columns"))
                            ? own.byColumns
                            : Boolean.valueOf(by.word.equalsIgnoreCase("columns"));
                }),
                json ? "json" : "list");
    }

    /** Any name that does more than describe a puzzle may be a constraint, and is refused. */
    private List<String> namesPassedOver(String... read) {
        List<String> unknown = new ArrayList<>(values.keySet());
        unknown.removeIf(name ->
                name.equals("n") || CONSTRAINTS.contains(name) || List.of(read).contains(name));
        for (String name : unknown) {
            if (!DESCRIPTIVE.matcher(name).matches()) {
                throw Misfit.at(
                        Objects.requireNonNull(values.get(name)).line,
                        "found " + Misfit.quote(name) + "; expected n, blocks, init, diags, row or col");
            }
        }
        return unknown;
    }

    private Found puzzle(boolean json, Hints hints) {
        List<String> unknown = namesPassedOver("queens");
        boolean minizinc = values.containsKey("row") || values.containsKey("col") || values.containsKey("m");
        int base = !json && (minizinc || values.containsKey("blocks")) ? 1 : 0;
        Puzzle puzzle = Puzzle.of(size())
                .withQueens(pairs("init", 0))
                .withQueens(pairs("queens", 0))
                .withBlocked(pairs("blocks", base));
        puzzle = withDiagonals(minizinc ? puzzle.withBlocked(parallelLists(base)) : puzzle, hints);
        Found found = Found.ofShown(json ? "json" : minizinc ? "minizinc" : "essence", base, puzzle);
        if (!unknown.isEmpty()) {
            found.notes.add(new Remark(Cause.PASSED_OVER, "ignored " + Misfit.quote(String.join(", ", unknown))));
        }
        return found;
    }

    private List<Square> pairs(String name, int base) {
        return PairList.squares(list(name, Shape.PAIRS), size(), base);
    }

    private List<Square> parallelLists(int base) {
        Numbers rows = list("row", Shape.LIST);
        Numbers columns = list("col", Shape.LIST);
        if (rows.size() != columns.size()) {
            throw Misfit.at(
                    firstLine, "row has " + rows.size() + " numbers and col " + columns.size() + "; expected as many");
        }
        requireCount("m", rows.size(), "row");
        Stream.of(rows, columns)
                .forEach(list -> list.requireWithin(
                        base, size() - 1 + base, "a row or column from " + base + " to " + (size() - 1 + base)));
        return IntStream.range(0, rows.size())
                .mapToObj(i -> new Square(rows.get(i) - base, columns.get(i) - base))
                .toList();
    }

    private Puzzle withDiagonals(Puzzle puzzle, Hints hints) {
        int last = 2 * puzzle.size() - 2;
        Numbers diagonals = list("diags", Shape.PAIRS);
        int listed = diagonals.size() / 2;
        requireCount("numdiags", listed, "diags");
        for (int i = 0; i < listed; i++) {
            int diagonal = diagonals.get(2 * i);
            int kind = diagonals.get(2 * i + 1);
            if (diagonal < 0 || diagonal > last || (kind != 0 && kind != 1)) {
                throw new Misfit(
                        Cause.MALFORMED,
                        "diags, item " + (i + 1) + ": found [" + diagonal + ", " + kind
                                + "]; expected a diagonal from 0 to " + last + ", then 0 or 1");
            }
        }
        int applied = Objects.requireNonNullElse(hints.diagonals, listed);
        if (applied > listed) {
            throw new Misfit(
                    Cause.MALFORMED,
                    new Advice("diagonals", ""),
                    " is " + applied + ", but the puzzle lists " + listed);
        }
        IntFunction<int[]> ofKind = kind -> IntStream.range(0, applied)
                .filter(i -> diagonals.get(2 * i + 1) == kind)
                .map(i -> diagonals.get(2 * i))
                .toArray();
        return puzzle.withExcludedRising(ofKind.apply(1)).withExcludedFalling(ofKind.apply(0));
    }

    private @Nullable Shape shape(String name) {
        Value value = values.get(name);
        return value == null ? null : value.shape;
    }

    private Numbers numbers(String name) {
        Value value = values.get(name);
        return value == null ? new Numbers() : value.numbers.requireHeap();
    }

    private Numbers list(String name, Shape shape) {
        Value value = values.get(name);
        if (value != null && value.shape != shape && !(value.shape == Shape.LIST && value.numbers.size() == 0)) {
            throw Misfit.at(
                    value.line,
                    "found another kind of value in " + name + "; expected "
                            + (shape == Shape.PAIRS ? "a pair of numbers for each item" : "a list of numbers"));
        }
        return numbers(name);
    }

    private int size() {
        if (single("n") < 1 || single("n") > Board.MAX_SIZE) {
            throw new Misfit(
                    Cause.SIZE, "n is " + single("n") + ", but a board takes sizes from 1 to " + Board.MAX_SIZE);
        }
        return single("n");
    }

    private int single(String name) {
        if (numbers(name).size() != 1) {
            throw Misfit.at(firstLine, "found no single value of " + name + "; expected one, such as " + name + " = 8");
        }
        return numbers(name).get(0);
    }

    /** A count that disagrees with its list is the sign of a file that was cut or edited. */
    private void requireCount(String name, int count, String list) {
        Value value = values.get(name);
        if (value != null && single(name) != count) {
            throw Misfit.at(value.line, name + " is " + single(name) + ", but " + list + " has " + count + " items");
        }
    }
}
