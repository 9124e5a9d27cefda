package nqueens.notation.internal.forms;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Remark;
import nqueens.Remark.Cause;
import nqueens.Square;
import nqueens.notation.internal.blocks.Block.Names;
import nqueens.notation.internal.blocks.Cells;
import nqueens.notation.internal.blocks.Field;
import nqueens.notation.internal.blocks.Fields;
import nqueens.notation.internal.blocks.Numbers;
import nqueens.notation.internal.lines.Faults;
import nqueens.notation.internal.lines.Settings;
import nqueens.notation.internal.lines.Settings.Name;
import org.jspecify.annotations.Nullable;

/**
 * What the names in JSON, Essence Prime and MiniZinc data mean. Each syntax has its published base: JSON counts from 0
 * and MiniZinc from 1; Essence Prime counts blocks from 1, and the rest from 0.
 */
final class NamesForm {
    private static final Pattern DESCRIPTIVE = Pattern.compile(
            ".*(name|title|description|comment|note|author|source|tag|seed|date|version|schema|difficulty)s?|(.*[-_])?id");

    private final Map<String, Field> fields = new LinkedHashMap<>();
    private final Names block;
    private final Settings settings;

    private NamesForm(Names block, Settings settings) {
        this.block = block;
        this.settings = settings;
        for (Field field : block.fields()) {
            String name = field.name();
            if (fields.put(name, field) != null
                    && (isOfAPuzzle(name) || Fields.BOARDS.contains(name) || name.equals("by"))) {
                throw Faults.at(field.line(), "found " + Faults.quote(name) + " a second time; expected it once");
            }
        }
    }

    static List<Candidate> read(Names block, Context context) {
        Found found = new NamesForm(block, context.settings()).read();
        return found == null ? List.of() : Candidate.only(block.line(), found);
    }

    private @Nullable Found read() {
        List<String> boards = Fields.BOARDS.stream().filter(this::isList).toList();
        List<String> constraints =
                Fields.CONSTRAINTS.stream().filter(fields::containsKey).toList();
        if (boards.stream()
                        .map(name -> list(name).stream().boxed().toList())
                        .limit(boards.size() > 1 ? 4 : 0)
                        .distinct()
                        .count()
                > 1) {
            throw Faults.at(
                    Cause.SEVERAL_BOARDS, block.line(), "found two different boards under two names; keep one of them");
        } else if (!boards.isEmpty() && Fields.hasConstraints(block.fields())) {
            throw Faults.at(block.line(), "found both a board and a puzzle's constraints; expected one of them");
        } else if (!boards.isEmpty()) {
            return board(boards.get(0));
        } else if (!block.isJson() && (constraints.equals(List.of("row")) || constraints.equals(List.of("col")))) {
            return isList(constraints.get(0)) ? board(constraints.get(0)) : null;
        } else if (word("board").equals("null")) { // only a report of check has queens
            if (!fields.containsKey("queens")) {
                throw Faults.at(Cause.NO_BOARD, block.line(), "the JSON holds no board; expected a list of numbers");
            }
            return Found.ofShown("json", 0, Puzzle.of(size()).withQueens(squares("queens", 0)));
        }
        return block.isJson() || fields.containsKey("n") || Fields.hasConstraints(block.fields()) ? puzzle() : null;
    }

    private static boolean isOfAPuzzle(String name) {
        return name.equals("n") || Fields.CONSTRAINTS.contains(name);
    }

    private Found board(String name) {
        String by = word("by").toLowerCase(Locale.ROOT);
        if (List.of("row", "col", "cols", "column").contains(by)) {
            throw Faults.at(block.line(), "'by' is " + Faults.quote(by) + "; expected rows or columns");
        }
        Numbers numbers = list(name);
        if (settings.wantsPuzzle() && numbers.least() == Columns.EMPTY) {
            namesPassedOver(name, "by");
        }
        requireCount("n", numbers.size(), name);
        Settings own = by.equals("rows") || by.equals("columns") ? settings.with(Name.BY, by) : settings;
        boolean isOurJson =
                block.isJson() && name.equals("board") && (numbers.greatest() < numbers.size() || numbers.hasZero());
        return Columns.of(
                numbers, block.line(), isOurJson ? own.with(Name.BASE, 0) : own, block.isJson() ? "json" : "list");
    }

    /** Any name that does more than describe a puzzle may be a constraint, and is refused. */
    private List<String> namesPassedOver(String... read) {
        List<String> unknown = fields.keySet().stream()
                .filter(name -> !isOfAPuzzle(name) && !List.of(read).contains(name))
                .toList();
        for (Field field : fields.values()) {
            if (unknown.contains(field.name())
                    && !DESCRIPTIVE.matcher(field.name()).matches()) {
                throw Faults.found(field.line(), field.name(), "n, blocks, init, diags, row or col");
            }
        }
        return unknown;
    }

    private Found puzzle() {
        List<String> unknown = namesPassedOver("queens");
        boolean isMiniZinc = fields.containsKey("row") || fields.containsKey("col") || fields.containsKey("m");
        int base = !block.isJson() && (isMiniZinc || fields.containsKey("blocks")) ? 1 : 0;
        Puzzle puzzle = Puzzle.of(size())
                .withQueens(squares("init", 0))
                .withQueens(squares("queens", 0))
                .withBlocked(squares("blocks", base))
                .withBlocked(parallelLists(base));
        Found found = Found.ofShown(
                block.isJson() ? "json" : isMiniZinc ? "minizinc" : "essence", base, withDiagonals(puzzle));
        return unknown.isEmpty()
                ? found
                : found.noting(
                        List.of(new Remark(Cause.PASSED_OVER, "ignored " + Faults.quote(String.join(", ", unknown)))));
    }

    private List<Square> squares(String name, int base) {
        return SquaresForm.squares(pairs(name), size(), base);
    }

    private List<Square> parallelLists(int base) {
        Numbers rows = list("row");
        Numbers columns = list("col");
        if (rows.size() != columns.size()) {
            throw Faults.at(
                    block.line(),
                    "row has " + rows.size() + " numbers and col " + columns.size() + "; expected as many");
        }
        requireCount("m", rows.size(), "row");
        for (Numbers list : List.of(rows, columns)) {
            list.requireWithin(base, size() - 1 + base, "a row or column from " + base + " to " + (size() - 1 + base));
        }
        return IntStream.range(0, rows.size())
                .mapToObj(i -> new Square(rows.get(i) - base, columns.get(i) - base))
                .toList();
    }

    private Puzzle withDiagonals(Puzzle puzzle) {
        int last = 2 * puzzle.size() - 2;
        Numbers diagonals = pairs("diags");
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
        int applied = settings.number(Name.DIAGONALS, listed);
        if (applied > listed) {
            throw BadInputException.ofSetting("diagonals", "is " + applied + ", but the puzzle lists " + listed);
        }
        IntFunction<int[]> ofKind = kind -> IntStream.range(0, applied)
                .filter(i -> diagonals.get(2 * i + 1) == kind)
                .map(i -> diagonals.get(2 * i))
                .toArray();
        return puzzle.withExcludedRising(ofKind.apply(1)).withExcludedFalling(ofKind.apply(0));
    }

    private boolean isList(String name) {
        Field field = fields.get(name);
        Numbers list = field == null ? null : field.list();
        return list != null && list.size() > 0;
    }

    private Numbers list(String name) {
        return value(name, Field::list, "a list of numbers");
    }

    private Numbers pairs(String name) {
        return value(name, Field::pairs, "a pair of numbers for each item");
    }

    /** Empty if there is no such name. */
    private Numbers value(String name, Function<Field, @Nullable Numbers> kind, String expected) {
        Field field = fields.get(name);
        Numbers numbers = field == null ? new Numbers() : kind.apply(field);
        if (numbers == null) {
            throw Faults.at(
                    Objects.requireNonNull(field).line(),
                    "found another kind of value in " + name + "; expected " + expected);
        }
        return numbers;
    }

    private String word(String name) {
        Field field = fields.get(name);
        return field == null ? "" : field.word();
    }

    private int size() {
        BadInputException.requireSize(single("n"), Board.MAX_SIZE, "a board");
        return single("n");
    }

    private int single(String name) {
        int number = Cells.number(word(name));
        if (number == Cells.NO_NUMBER) {
            throw Faults.at(
                    block.line(), "found no single value of " + name + "; expected one, such as " + name + " = 8");
        }
        return number;
    }

    /** A count that disagrees with its list is the sign of a file that was cut or edited. */
    private void requireCount(String name, int count, String list) {
        Field field = fields.get(name);
        if (field != null && single(name) != count) {
            throw Faults.at(field.line(), name + " is " + single(name) + ", but " + list + " has " + count + " items");
        }
    }
}
