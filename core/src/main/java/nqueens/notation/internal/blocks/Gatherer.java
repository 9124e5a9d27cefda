package nqueens.notation.internal.blocks;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.notation.internal.blocks.Row.Sort;
import nqueens.notation.internal.blocks.Table.Shape;
import nqueens.notation.internal.lines.Marks;
import nqueens.notation.internal.lines.Settings;
import nqueens.notation.internal.lines.Words;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the rows of one table. A table can end only at a break, such as a blank line, and it ends there if it is
 * whole. So a stray blank line does not cut a board in two, and a mistyped row stays in its table, which is refused.
 */
final class Gatherer {
    /** Smaller boards have no solution, so fewer queens or cells may be anything: a size, a time or a piece. */
    private static final int LEAST = 4;

    private final Rows rows;
    private final Settings settings;
    private final List<Row> taken = new ArrayList<>();
    private final List<Row> filled = new ArrayList<>();
    private long cells;

    /** What the rows that are taken make, if that has been worked out. */
    private @Nullable Table table;

    Gatherer(Rows rows, Settings settings, Row first) {
        this.rows = rows;
        this.settings = settings;
        take(first);
    }

    Block gather() {
        for (Row next = rows.row(0); next != null; next = rows.row(0)) {
            if (isFooter(next)) {
                rows.take();
                return table().with(Header.of(next.cells().size(), 0, Header.labelsIn(next)));
            } else if (!belongs(next)) {
                break;
            } else if (isPageFull()) {
                return new Pages(rows, settings).finish(table(), taken);
            }
            rows.take();
            take(next);
        }
        boolean isCutShort =
                last().isBracketed() && rows.peek(0) instanceof Block.Fault fault && fault.line() <= last().line();
        return isCutShort && !table().hasBoardsInRows() ? Block.END : table();
    }

    private void take(Row row) {
        taken.add(row);
        if (!row.isFiller()) {
            filled.add(row);
        }
        cells += row.cells().size();
        table = null;
    }

    private Row last() {
        return taken.get(taken.size() - 1);
    }

    private Table table() {
        if (table == null) {
            table = Shapes.of(taken, settings);
        }
        return table;
    }

    /** A grid is held whole, so its page is longer than the grid could be. */
    private boolean isPageFull() {
        if (last().isList()) {
            return taken.size() >= Blocks.PAGE || (taken.size() > 2 * LEAST && cells > Blocks.PAGE * Blocks.PAGE);
        }
        int width = Math.max(last().text().length(), last().cells().size());
        return taken.size() >= Math.max(Blocks.PAGE, 2 * width);
    }

    /** Labels for a grid's columns. Past a blank line they could be a board, unless the rows have labels too. */
    private boolean isFooter(Row next) {
        int labels = Header.labelsIn(next);
        if (labels == 0 || labels > taken.size() || filled.size() > labels + 1 || table().shape() != Shape.GRID) {
            return false;
        }
        boolean hasLabels = table().labels() != Margins.Side.NONE;
        return labels == table().rows().size()
                && (isApart(next) ? hasLabels && !table().header().isPresent() : hasLabels || labels > 2);
    }

    private boolean belongs(Row next) {
        if (next.sort() == Sort.WORDS) {
            return !filled.isEmpty() && !isApart(next) && isMistyped(next);
        } else if (filled.isEmpty() || next.isFiller()) {
            return !isApart(next) || !isWhole(table(), true);
        }
        Row above = filled.get(filled.size() - 1);
        if (filled.size() == 1 ? isHeader(above, next) : isLikeTheLast(next)) {
            return true;
        } else if (isCaption(above, next) || isUnlike(above, next)) {
            return false;
        } else if (isApart(next) || isOtherKind(above, next) || startsAgain(next)) {
            return !mayBeWhole(above) || !isWhole(table(), isApart(next)) || goesOn(table());
        }
        return !last().isFiller() || !mayBeWhole(above) || !isWhole(Shapes.of(filled, settings), false);
    }

    /** The quick way through a long table: no break, no label, and cells of the same sort and number as in the last row. */
    private boolean isLikeTheLast(Row next) {
        Row last = last();
        boolean isAlike = next.sort() == last.sort()
                && next.separator() == last.separator()
                && next.cells().size() == last.cells().size();
        return isAlike
                && next.gap() == 0
                && next.label().isEmpty()
                && next.filled().size() >= LEAST
                && !next.namesSquares();
    }

    /** Whether the gap above it is wider than that between the rows so far. A rule may part any two rows of boxes. */
    private boolean isApart(Row next) {
        int usual = taken.size() > 1 ? last().gap() : last().separator() == '|' ? 1 : 0;
        return next.gap() > usual;
    }

    private static boolean isHeader(Row top, Row next) {
        return top.sort() == Sort.WORDS
                || (Header.labelsIn(top) > 2
                        && !next.isBracketed()
                        && next.cells().size() > 1)
                || Header.in(Margins.withoutOuterBars(List.of(top, next)), true).isPresent()
                || Shapes.areRowsAboveColumns(List.of(top, next));
    }

    /** Whether the rows so far give the size or the number of the board below, as "8", "8 8" and "1-" do. */
    private boolean isCaption(Row above, Row next) {
        if (filled.size() >= LEAST || next.line() == above.line()) {
            return false;
        } else if (above.hasBlanks()) {
            return filled.size() == 1 && above.hasNumbers(1) && isSheetsCaption(above, next);
        } else if (above.hasNumbers(1) && filled.stream().allMatch(row -> row.hasNumbers(1))) {
            return next.hasNumbers(1) ? isSizeAboveBits(above, next.filled().get(0)) : !mayBeRowOfAGrid(above, next);
        }
        boolean isShort = above.cells().size() <= 2 && !Marks.hasAny(above.text(), Marks.QUEENS);
        return filled.size() == 1
                && isShort
                && next.cells().size() >= LEAST
                && !above.namesSquares()
                && !next.namesSquares();
    }

    /** The size in a sheet's first cell, "8,,,,,,,", or the ",0" that pandas puts above an index and its values. */
    private static boolean isSheetsCaption(Row above, Row next) {
        int number = above.numbers().get(0);
        return above.indent() == 0
                ? number >= LEAST && number == above.cells().size()
                : number == 0 && next.hasNumbers(2);
    }

    /** Such as 4 above 0100. */
    private static boolean isSizeAboveBits(Row above, String digits) {
        boolean isOneQueen = Marks.hasOnly(digits, "01") && digits.indexOf('1') == digits.lastIndexOf('1');
        boolean isSize = above.filled().get(0).equals(Integer.toString(digits.length()));
        return isOneQueen && isSize && digits.length() >= LEAST;
    }

    /** Such as 0100 above 00X1, or a corner queen's 1 from a sheet that leaves out its last blank cells. */
    private static boolean mayBeRowOfAGrid(Row number, Row next) {
        int value = number.numbers().get(0);
        int width = next.cells().size();
        boolean isCornerQueen = value == 1
                && next.isFromASheet()
                && next.indent() > 0
                && next.filled().size() == 1;
        return isCornerQueen || (number.split().cells().size() == width && value != width);
    }

    /** Whether it could not be in this table even as a mistyped row. */
    private boolean isUnlike(Row above, Row next) {
        boolean isOtherWidth =
                Math.abs(next.split().cells().size() - above.split().cells().size()) > 1;
        return (next.hasOwnLabel(above) && next.line() > above.line())
                || (isOtherWidth && next.isBracketed() != above.isBracketed())
                || (isOtherWidth && isApart(next) && next.sort() != above.sort());
    }

    /** A break with no gap: a lone number below wider rows, or a row that could be a board by itself. */
    private boolean isOtherKind(Row above, Row next) {
        if (next.hasNumbers(1) && next.cells().size() == 1) {
            return above.cells().size() > 1;
        }
        boolean endsALineOfPairs =
                filled.size() > 1 && filled.get(filled.size() - 2).line() == above.line() && next.line() > above.line();
        boolean differs = next.isList() != above.isList() || next.sort() != above.sort();
        boolean couldBeABoard = next.namesSquares()
                ? next.numbers().size() >= 2 * LEAST
                : differs
                        && next.cells().size() >= LEAST
                        && next.cells().size() != above.cells().size();
        return couldBeABoard
                || next.isBracketed() != above.isBracketed()
                || (endsALineOfPairs && Shapes.shapeOf(next) == Shape.PAIRS);
    }

    /** Whether another board's pairs begin here, as the rows are counted from the start again. */
    private boolean startsAgain(Row next) {
        return filled.size() >= LEAST
                && !settings.wantsPuzzle()
                && Shapes.shapeOf(next) == Shape.PAIRS
                && IntStream.range(0, LEAST).allMatch(i -> areInOneRow(filled.get(i), rows.row(i)));
    }

    private static boolean areInOneRow(Row pair, @Nullable Row other) {
        return other != null
                && pair.numbers().size() == 2
                && other.numbers().size() == 2
                && pair.numbers().get(0) == other.numbers().get(0);
    }

    /** Spares working out the shape at each break in a large grid. */
    private boolean mayBeWhole(Row above) {
        return above.isList()
                || above.namesSquares()
                || above.hasBlanks()
                || taken.size() + LEAST > above.cells().size();
    }

    private static boolean isWhole(Table table, boolean isAtAGap) {
        return switch (table.shape()) {
            case GRID ->
                table.rows().size()
                        >= Math.max(widthOf(table.rows(), isAtAGap), table.labels() == Margins.Side.NONE ? 2 : 1);
            case LISTS ->
                table.rows().stream()
                        .anyMatch(row -> row.isList()
                                && row.numbers().greatest() <= row.numbers().size());
            case DIGITS -> !Marks.hasOnly(Cells.digitsOf(table.first()), "01");
            default -> table.queens() >= LEAST && table.numbers().greatest() <= table.queens();
        };
    }

    /** Blank columns around a sheet's marks are a margin, if a gap says that the sheet ends. */
    private static int widthOf(List<Row> grid, boolean isAtAGap) {
        if (grid.stream().noneMatch(Row::hasBlanks)) {
            return grid.stream().mapToInt(row -> row.cells().size()).min().orElse(0);
        }
        int left = grid.stream().mapToInt(Row::indent).min().orElse(0);
        int right = grid.stream().mapToInt(Row::extent).max().orElse(0);
        return isAtAGap && grid.size() >= LEAST ? right - left : Margins.width(grid);
    }

    /** Whether the next rows have just the larger numbers that a longer list would have. */
    private boolean goesOn(Table whole) {
        if (whole.shape() == Shape.GRID || whole.shape() == Shape.DIGITS) {
            return false;
        }
        boolean isOneLine = whole.shape() == Shape.LISTS && whole.rows().size() == 1;
        Numbers numbers = isOneLine ? whole.first().numbers() : whole.numbers();
        for (int ahead = 0; ahead < LEAST; ahead++) {
            Row row = rows.row(ahead);
            if (row == null
                    || row.numbers().size() == 0
                    || row.sort() == Sort.WORDS
                    || row.hasOwnLabel(whole.first())) {
                return ahead > 0;
            }
            int least = whole.shape() == Shape.PAIRS
                    ? row.numbers().get(0)
                    : row.numbers().least();
            if (least <= numbers.greatest()
                    || least > 2 * numbers.size()
                    || row.isBracketed() != whole.first().isBracketed()
                    || (isOneLine && row.hasNumbers(1))) {
                return false;
            }
        }
        return true;
    }

    /** Words are a row with a mistake if they begin as the row above does, or stand amid a table that is not whole. */
    private boolean isMistyped(Row words) {
        Row above = filled.get(filled.size() - 1);
        Row below = rows.row(1);
        boolean isAmid = filled.size() > 1
                && below != null
                && below.gap() <= words.gap()
                && below.sort() == above.sort()
                && below.cells().size() == above.cells().size()
                && !below.hasOwnLabel(above);
        boolean isInAnOpenTable =
                (isAmid || beginAlike(words, above)) && !isWhole(table(), true) && !table().hasBoardsInRows();
        return isInAnOpenTable || resembles(words, above);
    }

    private static boolean beginAlike(Row words, Row above) {
        if (above.sort() == Sort.SQUARES) {
            return above.with(words.cells().subList(0, 1)).sort() == Sort.SQUARES;
        }
        int width = above.cells().size();
        return above.sort() == Sort.NUMBERS
                && width > 1
                && words.cells().size() == width
                && Marks.isDigit(words.text().strip().charAt(0));
    }

    /** Whether words have a number, and begin as a pair beside them does: "Queen at (2, x)". */
    static boolean resembles(Row words, Row pair) {
        String start = Words.in(pair.text()).stream().findFirst().orElse("");
        return Shapes.shapeOf(pair) == Shape.PAIRS
                && Marks.hasAny(words.text(), Marks.DIGITS)
                && Words.in(words.text()).indexOf(start) == 0;
    }
}
