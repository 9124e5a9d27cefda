package nqueens.notation.internal.forms;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nqueens.notation.internal.forms.Hints.Purpose;
import nqueens.notation.internal.grid.GridLines;
import nqueens.notation.internal.grid.GridMargins;
import nqueens.notation.internal.grid.GridRow;
import nqueens.notation.internal.grid.Marks;
import nqueens.notation.internal.grid.NestedRows;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Place;
import nqueens.notation.internal.text.Text;

/** A mark for every square: plain, labelled, bordered, nested, from a spreadsheet, or all on one line. */
public final class GridForm {
    /** Such as {@code 8} or {@code 8 x 8}. */
    private static final Pattern SIZE =
            Pattern.compile("[ \\t\"]*+([1-9]\\d{0,3})(?: ?[x\u00d7 ] ?\\1)?[ \\t,;\"]*+(?=\\n)");

    private GridForm() {}

    public static List<Found> read(Text text, Hints hints) {
        if (NestedRows.beginAt(text)) {
            NestedRows nested = NestedRows.read(text);
            return nested == null
                    ? List.of()
                    : interpret(nested.squares(), nested.isQuoted() ? "leetcode" : "grid", false, text, hints);
        } else if (text.place().column() > 1 || isAtASize(text)) {
            return List.of();
        }
        GridLines lines = GridLines.read(text);
        List<GridRow> rows = lines.squares();
        return interpret(
                rows,
                rows.stream().anyMatch(GridRow::isFromASheet) ? "csv" : "grid",
                lines.isLabelledAsOurs(),
                text,
                hints);
    }

    /** A number such as 10 is a size, and no row, above a line of another width. */
    private static boolean isAtASize(Text text) {
        Place start = text.place();
        Matcher size = text.take(SIZE);
        if (size == null) {
            return false;
        }
        int digits = size.group().strip().length();
        text.skipBlankLines();
        boolean isSize = text.peek() != Text.END
                && (digits == 1 || text.peekLine(20).strip().length() != digits);
        text.returnTo(start);
        return isSize;
    }

    private static List<Found> interpret(
            List<GridRow> drawn, String notation, boolean isLabelledAsOurs, Text text, Hints hints) {
        List<GridRow> rows = GridMargins.withoutBlankMargins(drawn, hints.size, hints.purpose != Purpose.PUZZLE);
        long filled = rows.stream().filter(GridRow::isFilled).count();
        if (hints.mayGuess() && areListsOfFour(rows)) {
            return List.of();
        } else if (rows.size() == 1 && rows.get(0).width() > 1) {
            return folded(rows.get(0), hints);
        } else if (!GridMargins.isSquare(rows)) {
            if ((filled > 1 && GridMargins.width(rows) > 1) || rows.stream().anyMatch(GridRow::isSurelyCells)) {
                throw notSquare(rows);
            }
            return List.of();
        }
        boolean mayBeRules = filled == 0 && !(hints.title.isEmpty() && Surroundings.isAllThereIs(text, hints));
        if (mayBeRules || (rows.size() == 1 && rows.get(0).cells().matches("[#\\d]"))) {
            return List.of();
        }
        boolean isOwn =
                isLabelledAsOurs && rows.stream().allMatch(row -> row.cells().matches("[.*X]++"));
        Found found = GridMeaning.read(
                hints.purpose == Purpose.BOARD ? GridMargins.withoutFrame(rows) : rows, notation, isOwn, hints);
        if (hints.size == null && GridMargins.isSquare(drawn)) {
            noteBlankCorner(drawn, rows.size(), found);
        }
        return List.of(found);
    }

    /** A sheet that begins at B2 looks just like a larger board with nothing in its first row and column. */
    private static void noteBlankCorner(List<GridRow> drawn, int n, Found found) {
        int corner = GridMargins.blankCorner(drawn);
        if (n < drawn.size()) {
            found.guessed(
                    "took the blank first rows and columns as a margin; ",
                    Hints.sizeAdvice(drawn.size()),
                    " reads them as part of the board");
        } else if (corner > 0 && corner < n && drawn.get(0).isFromASheet()) {
            found.guessed(
                    "took the blank first row and column as part of the board; ",
                    Hints.sizeAdvice(n - 1),
                    " reads them as a margin");
        }
    }

    /** Lists of four columns can look much like rows of 0s and 1s, but most have a larger number too. */
    private static boolean areListsOfFour(List<GridRow> rows) {
        List<String> lines = rows.stream().map(GridRow::cells).toList();
        return lines.stream().allMatch(line -> line.matches("[0-4]{3,5}+"))
                && 2 * lines.stream().filter(line -> Marks.haveAny(line, "234")).count() > lines.size()
                && lines.stream().anyMatch(line -> line.replace("0", "").length() > 1);
    }

    /** One row of n times n cells, with about n queens, is the rows of a board one after another. */
    private static List<Found> folded(GridRow row, Hints hints) {
        String cells = row.cells();
        int n = (int) Math.sqrt(cells.length());
        if (n < 3 || n * n != cells.length() || cells.chars().distinct().count() != 2 || !Marks.areKnown(cells)) {
            if (row.isSurelyCells()) {
                throw notSquare(List.of(row));
            }
            return List.of();
        }
        List<GridRow> rows = IntStream.range(0, n)
                .mapToObj(i -> row.with(cells.substring(i * n, i * n + n)))
                .toList();
        Found found = GridMeaning.read(rows, "grid", false, hints);
        return found.queens().size() > 2 * n
                ? List.of()
                : List.of(found.unusual("a grid of size " + n + " on one line", found.advice));
    }

    /** Blames the first row that is not as wide as most are. */
    private static Misfit notSquare(List<GridRow> rows) {
        Map<Integer, Long> widths = rows.stream().collect(Collectors.groupingBy(GridRow::width, Collectors.counting()));
        int width = widths.containsKey(rows.size())
                ? rows.size()
                : Collections.max(widths.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
        for (GridRow row : rows) {
            if (row.width() != width) {
                return Misfit.at(
                        row.line(), "the grid is ragged: this row has " + row.width() + " squares; expected " + width);
            }
        }
        return Misfit.at(
                rows.get(0).line(),
                "the grid that begins here has " + rows.size() + (rows.size() == 1 ? " row" : " rows") + " of " + width
                        + " squares; expected as many rows as columns");
    }
}
