package nqueens.notation.internal.forms;

import static nqueens.internal.words.Text.counted;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nqueens.BadInputException;
import nqueens.notation.internal.blocks.Cells;
import nqueens.notation.internal.blocks.Margins;
import nqueens.notation.internal.blocks.Numbers;
import nqueens.notation.internal.blocks.Row;
import nqueens.notation.internal.blocks.Row.Sort;
import nqueens.notation.internal.blocks.Table;
import nqueens.notation.internal.forms.Candidate.Rank;
import nqueens.notation.internal.lines.Faults;
import nqueens.notation.internal.lines.Marks;
import nqueens.notation.internal.lines.Settings;
import nqueens.notation.internal.lines.Settings.Purpose;

/** A mark for every square: plain, labelled, bordered, nested, from a spreadsheet, or all on one line. */
final class GridForm {
    private GridForm() {}

    static List<Candidate> read(Table table, Context context) {
        Settings settings = context.settings();
        BlankCells sheet = BlankCells.of(table, settings);
        List<Row> rows = sheet.rows().size() == 1 ? folded(sheet.rows().get(0)) : sheet.rows();
        if (!rows.stream().allMatch(row -> row.cells().size() == rows.size())) {
            List<Candidate> aligned = settings.mayGuess() ? AlignedForm.read(table, context) : List.of();
            if (aligned.isEmpty() && mayBeABoard(table, rows, settings)) {
                throw notSquare(table, rows);
            }
            return aligned;
        } else if (isNoBoard(rows, context)) {
            return List.of();
        }
        boolean hasOurLabels =
                table.labels() == Margins.Side.RIGHT && table.header().isPresent();
        String notation = table.first().separator() == '"'
                ? "leetcode"
                : rows.stream().anyMatch(Row::isFromASheet) ? "csv" : "grid";
        List<Row> squares = settings.purpose() == Purpose.BOARD ? withoutFrame(rows) : rows;
        return Candidate.noting(GridMarks.read(squares, notation, hasOurLabels, settings), sheet.notes());
    }

    /** Rules, a sheet's blank rows, or one character that is no mark. */
    private static boolean isNoBoard(List<Row> rows, Context context) {
        String corner = rows.get(0).cells().get(0);
        boolean areFillers = rows.stream()
                .allMatch(row -> row.isFiller() && Collections.frequency(row.cells(), corner) == rows.size());
        return (areFillers && !context.isAllThereIs())
                || (rows.size() == 1 && (corner.equals("#") || !Marks.hasOnly(corner, Marks.ALL)));
    }

    /** The reading of n times n 0s and 1s as a grid's rows, one after another. */
    static List<Candidate> ofBits(Row row, Context context) {
        Numbers bits = row.numbers();
        boolean areBits = bits.least() == 0 && bits.greatest() == 1 && bits.size() < 1 << 22;
        List<Row> rows = areBits ? folded(row.with(row.filled())) : List.of();
        int n = rows.size();
        if (n < 3 || bits.stream().sum() > 2 * n) {
            return List.of();
        }
        boolean isLikely =
                n > 3 || bits.stream().sum() == n || context.settings().wantsPuzzle();
        List<Item> items =
                GridMarks.read(rows, "grid", false, context.settings()).get(0).items();
        return List.of(new Candidate(
                isLikely ? Rank.LIKELY : Rank.POSSIBLE,
                "a grid of size " + n + " on one line",
                Candidate.notation("grid"),
                items));
    }

    /** One row of n times n cells of two kinds, or of n runs of n, is a whole grid. */
    private static List<Row> folded(Row row) {
        boolean areRuns = row.cells().stream()
                .allMatch(cell -> cell.length() == row.cells().size());
        List<String> cells = areRuns ? List.of(String.join("", row.cells()).split("")) : row.cells();
        int n = (int) Math.sqrt(cells.size());
        return n < 3
                        || n * n != cells.size()
                        || (!areRuns && cells.stream().distinct().count() != 2)
                ? List.of(row)
                : IntStream.range(0, n)
                        .mapToObj(i -> row.with(cells.subList(i * n, i * n + n)))
                        .toList();
    }

    /** A frame is a square of one mark drawn around a board, as wide as a cell. */
    private static List<Row> withoutFrame(List<Row> rows) {
        int n = rows.size() - 2;
        String mark = rows.get(0).cells().get(0);
        boolean isFramed = n >= 4
                && rows.get(0).sort() == Sort.RULE_OR_CELLS
                && rows.get(0).cells().equals(Collections.nCopies(n + 2, mark))
                && rows.get(0).cells().equals(rows.get(n + 1).cells())
                && rows.subList(1, n + 1).stream()
                        .allMatch(row -> row.cells().indexOf(mark) == 0
                                && Collections.frequency(row.cells(), mark) == 2
                                && row.cells().get(n + 1).equals(mark));
        return isFramed
                ? rows.subList(1, n + 1).stream().map(row -> row.cut(1, n + 1)).toList()
                : rows;
    }

    /** Whether rows that make no square could be a piece of a board, which must never be skipped. */
    private static boolean mayBeABoard(Table table, List<Row> rows, Settings settings) {
        List<Row> filled = Margins.withoutFillers(table.rows());
        if (filled.size() != 1) {
            return filled.size() > 1
                    && (Margins.width(rows) > 1 || Marks.hasAny(filled.get(0).text(), Marks.QUEENS));
        }
        Row row = filled.get(0);
        boolean hasQueen = Marks.hasAny(String.join("", row.cells()), Marks.QUEENS)
                && row.cells().size() > 2;
        boolean hasNumbers = row.filled().stream()
                        .filter(cell -> Marks.hasAny(cell, Marks.DIGITS))
                        .count()
                >= (settings.wantsPuzzle() ? 1 : 3);
        return hasQueen
                || (hasNumbers && row.label().isEmpty())
                || (rows.size() > 2 && Marks.hasOnly(row.text(), Marks.ALL + Marks.SEPARATORS));
    }

    /** Blames the first row that is not as wide as most are. */
    private static BadInputException notSquare(Table table, List<Row> rows) {
        if (rows.stream()
                        .flatMap(row -> row.cells().stream())
                        .anyMatch(cell -> cell.length() > 3
                                && Cells.number(cell) == Cells.NO_NUMBER
                                && !cell.equalsIgnoreCase("true")
                                && !cell.equalsIgnoreCase("false"))
                || (rows.size() == 1 && !Marks.hasOnly(table.first().text(), Marks.ALL + Marks.SEPARATORS))) {
            return Faults.found(table.line(), table.first().text(), Faults.EXAMPLES);
        }
        Map<Integer, Long> widths =
                rows.stream().collect(Collectors.groupingBy(row -> row.cells().size(), Collectors.counting()));
        int width = widths.containsKey(rows.size())
                ? rows.size()
                : Collections.max(widths.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
        for (Row row : rows) {
            if (row.cells().size() != width) {
                return Faults.at(
                        row.line(),
                        "the grid is ragged: this row has "
                                + counted(row.cells().size(), "square") + "; expected " + width);
            }
        }
        return Faults.at(
                rows.get(0).line(),
                "the grid that begins here has " + counted(rows.size(), "row") + " of " + counted(width, "square")
                        + "; expected as many rows as columns");
    }
}
