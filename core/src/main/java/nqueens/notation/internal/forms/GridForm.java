package nqueens.notation.internal.forms;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nqueens.Remark;
import nqueens.Remark.Advice;
import nqueens.Remark.Cause;
import nqueens.notation.internal.forms.GridRow.Kind;
import nqueens.notation.internal.forms.Hints.Purpose;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Place;
import nqueens.notation.internal.text.Text;

/** A mark for every square: plain, labelled, bordered, nested, from a spreadsheet, or all on one line. */
public final class GridForm {
    private static final int LONGEST_LINE = 1 << 16;

    /** A bracket that holds the whole grid, and not just one of its rows or cells. */
    private static final Pattern NESTED = Pattern.compile("[ \\t]*+(?=[\\[({](?:\\s*+[\\[({|]|\\s*+[" + Text.QUOTES
            + "][^" + Text.QUOTES + "]{2}|[^\\])}\\n]*?[;\\n]))");

    /** The size, above a grid whose rows are wider. */
    private static final Pattern SIZE =
            Pattern.compile("[ \\t\"]*+([1-9]\\d{0,3})(?: ?[x\u00d7 ] ?\\1)?[ \\t,;\"]*+(?=\\n)");

    private final Text text;
    private final Hints hints;
    private final List<GridRow> rows = new ArrayList<>();
    private boolean hasColumnLabels;

    private GridForm(Text text, Hints hints) {
        this.text = text;
        this.hints = hints;
    }

    public static List<Found> read(Text text, Hints hints) {
        GridForm grid = new GridForm(text, hints);
        if (text.skip(NESTED) || (text.place().column() > 1 && text.isAtAny("[({"))) {
            NestedRows nested = NestedRows.read(text);
            return nested == null || !grid.rows.addAll(nested.rows)
                    ? List.of()
                    : grid.interpret(nested.isQuoted ? "leetcode" : "grid");
        }
        if (text.place().column() == 1 && !grid.isBelowItsSize()) {
            grid.readLines();
        }
        return grid.interpret(grid.rows.stream().anyMatch(GridRow::isDelimited) ? "csv" : "grid");
    }

    private boolean isBelowItsSize() {
        Place start = text.place();
        Matcher size = text.take(SIZE);
        int digits = size == null ? 0 : size.group().strip().length();
        text.skipBlankLines();
        boolean isBelow = size != null
                && text.peek() != Text.END
                && (text.peekLine(20).strip().length() != digits || digits == 1);
        text.returnTo(start);
        return isBelow;
    }

    /** Reads on until the rows make a square and no more of their kind follow, or until a line is no part of a grid. */
    private void readLines() {
        Place end = text.place();
        for (int width = 0, filled = 0; rows.size() <= 2 * GridRow.WIDEST; ) {
            long lastLine = text.line();
            text.skipBlankLines();
            boolean isApart = text.line() > lastLine + 1;
            GridRow row = peekRow();
            boolean isLikeTheLast = !isApart
                    && row.kind() == Kind.CELLS
                    && !row.isBlank()
                    && row.cells().length() == width;
            boolean mayBeWhole = filled == 0
                    ? rows.size() == width
                    : filled <= width + 2 && rows.size() >= width - 2 && rows.size() <= 2 * width + 2;
            if (!isLikeTheLast && mayBeWhole && GridMargins.isSquare(squares())) {
                text.returnTo(end);
                skipFooter(squares().size());
                return;
            } else if (row.kind() == Kind.OTHER && !rows.isEmpty() && text.isAt(Surroundings.COMMENT)) {
                text.skipToLineEnd();
                continue;
            } else if (row.kind() == Kind.OTHER
                    || (isApart && filled > 0 && filled >= width)
                    || (row.kind() == Kind.COLUMN_LABELS && hasColumnLabels && filled == 0)) {
                break;
            }
            hasColumnLabels |= row.kind() == Kind.COLUMN_LABELS;
            if (row.kind() == Kind.CELLS || row.kind() == Kind.RULE_OR_CELLS) {
                rows.add(row);
                boolean isFilled = row.kind() == Kind.CELLS && !row.isBlank();
                filled += isFilled ? 1 : 0;
                boolean isFirst = filled == 0 || (filled == 1 && isFilled);
                width = Math.max(
                        isFirst ? 0 : width, isFirst || isFilled ? row.cells().length() : 0);
            }
            text.skipToLineEnd();
            end = text.place();
        }
        text.returnTo(end);
    }

    private GridRow peekRow() {
        String line = text.peekLine(LONGEST_LINE);
        return GridRow.parse(line.length() < LONGEST_LINE ? line : "", text.line());
    }

    /** Passes the borders and the column labels below a grid. */
    private void skipFooter(int n) {
        Place end = text.place();
        for (boolean labelled = false; ; end = text.place()) {
            text.skipBlankLines();
            GridRow row = peekRow();
            boolean isRule = row.kind() == Kind.RULE_OR_CELLS && row.cells().length() != n;
            boolean isLabels = !labelled
                    && !text.isAtAny("[")
                    && row.cells().length() == n
                    && (row.kind() == Kind.COLUMN_LABELS
                            || (n < 3 && row.cells().matches("0|1|01|12") && hasLabelsOnTheRight()));
            if (row.kind() != Kind.BORDER && !isRule && !isLabels) {
                text.returnTo(end);
                return;
            }
            labelled |= isLabels;
            hasColumnLabels |= isLabels;
            text.skipToLineEnd();
        }
    }

    private List<GridRow> squares() {
        return GridMargins.withoutRules(GridMargins.withoutLabels(
                GridMargins.withoutLabels(rows, false, hasColumnLabels), true, hasColumnLabels));
    }

    private boolean hasLabelsOnTheRight() {
        return !GridMargins.withoutLabels(rows, false, hasColumnLabels).equals(rows);
    }

    private List<Found> interpret(String notation) {
        List<GridRow> bare = squares();
        List<GridRow> square = GridMargins.withoutBlankMargins(bare, hints.size, hints.purpose != Purpose.PUZZLE);
        long filled = square.stream()
                .filter(row -> row.kind() == Kind.CELLS && !row.isBlank())
                .count();
        if (hints.mayGuess() && areLists(square)) {
            return List.of();
        } else if (square.size() == 1 && square.get(0).cells().length() > 1) {
            return folded(square.get(0));
        } else if (!GridMargins.isSquare(square)) {
            return (filled > 1 && GridMargins.width(square) > 1)
                            || square.stream().anyMatch(row -> Marks.areSurelyCells(row.cells()))
                    ? refuse(square)
                    : List.of();
        } else if ((filled == 0 && !(hints.title.isEmpty() && Surroundings.isAllThereIs(text, hints)))
                || (square.size() == 1 && square.get(0).cells().matches("[#\\d]"))) {
            return List.of();
        }
        boolean isOwn = hasColumnLabels
                && hasLabelsOnTheRight()
                && square.stream().allMatch(row -> row.cells().matches("[.*X]++"));
        Found found = Marks.read(
                hints.purpose == Purpose.BOARD ? GridMargins.withoutFrame(square) : square, notation, isOwn, hints);
        if (hints.size == null && GridMargins.isSquare(bare) && bare.size() > square.size()) {
            found.notes.add(new Remark(
                    Cause.AMBIGUOUS,
                    "took the blank first rows and columns as a margin; ",
                    new Advice("size", Integer.toString(bare.size())),
                    " reads them as part of the board"));
        }
        return List.of(found);
    }

    /** Lists of four columns can look much like rows of 0s and 1s, but most have a larger number too. */
    private static boolean areLists(List<GridRow> rows) {
        return rows.stream().allMatch(row -> row.cells().matches("[0-4]{3,5}+"))
                && 2
                                * rows.stream()
                                        .filter(row -> !row.cells().matches("[01]++"))
                                        .count()
                        > rows.size()
                && rows.stream()
                        .anyMatch(row ->
                                row.cells().chars().filter(mark -> mark != '0').count() > 1);
    }

    /** One row of n times n cells, with about n queens, is the rows of a board one after another. */
    private List<Found> folded(GridRow row) {
        String cells = row.cells();
        int n = (int) Math.sqrt(cells.length());
        if (n < 3
                || n * n != cells.length()
                || cells.chars().distinct().count() != 2
                || !cells.chars().allMatch(mark -> Marks.isKnown((char) mark))) {
            return Marks.areSurelyCells(cells) ? refuse(List.of(row)) : List.of();
        }
        Found found = Marks.read(
                IntStream.range(0, n)
                        .mapToObj(i -> row.with(cells.substring(i * n, i * n + n)))
                        .toList(),
                "grid",
                false,
                hints);
        return found.queens().size() > 2 * n
                ? List.of()
                : List.of(found.unusual("a grid of size " + n + " on one line", found.advice));
    }

    private static List<Found> refuse(List<GridRow> rows) {
        Map<Integer, Long> widths =
                rows.stream().collect(Collectors.groupingBy(row -> row.cells().length(), Collectors.counting()));
        int width = widths.containsKey(rows.size())
                ? rows.size()
                : Collections.max(widths.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
        throw rows.stream()
                .filter(row -> row.cells().length() != width)
                .findFirst()
                .map(row -> Misfit.at(
                        row.line(),
                        "the grid is ragged: this row has " + row.cells().length() + " squares; expected " + width))
                .orElseGet(() -> Misfit.at(
                        rows.get(0).line(),
                        "the grid that begins here has " + rows.size() + (rows.size() == 1 ? " row" : " rows") + " of "
                                + width + " squares; expected as many rows as columns"));
    }
}
