package nqueens.notation.internal.grid;

import java.util.List;
import nqueens.notation.internal.grid.GridRow.Kind;
import org.jspecify.annotations.Nullable;

/** Takes away what is around and between the squares of a grid: labels, rules, a frame, and a sheet's blank margins. */
public final class GridMargins {
    /** Smaller boards have no solution, so a margin or a frame is not sought around them. */
    private static final int LEAST_SIZE = 4;

    enum Side {
        LEFT,
        RIGHT
    }

    private GridMargins() {}

    public static List<GridRow> withoutLabelsAndRules(List<GridRow> labelled, boolean hasColumnLabels) {
        List<GridRow> rows = labelled;
        for (Side side : List.of(Side.RIGHT, Side.LEFT)) {
            if (hasLabels(rows, side, hasColumnLabels)) {
                rows = rows.stream()
                        .map(row -> row.isFilled() ? withoutLabel(row, side) : row)
                        .toList();
            }
        }
        return withoutRules(rows);
    }

    /** Up to two labels, 0 and 1, could be cells: then other marks, or column labels, must give them away. */
    static boolean hasLabels(List<GridRow> rows, Side side, boolean hasColumnLabels) {
        List<GridRow> filled = rows.stream().filter(GridRow::isFilled).toList();
        int[] labels = filled.stream()
                .mapToInt(side == Side.LEFT ? GridRow::leftLabel : GridRow::rightLabel)
                .toArray();
        if (filled.isEmpty() || !GridRow.isSequence(labels)) {
            return false;
        }
        return labels.length > 2
                || (width(filled) > labels.length
                        && (hasColumnLabels
                                || filled.stream().noneMatch(row -> row.cells().matches("[01 ]*+"))));
    }

    private static GridRow withoutLabel(GridRow row, Side side) {
        int label = side == Side.LEFT ? row.indent() : row.extent() - 1;
        return row.with(row.cells().substring(0, label) + row.cells().substring(label + 1));
    }

    /** A line of dashes is a rule if it is not as wide as the other rows, or if they are enough without it. */
    private static List<GridRow> withoutRules(List<GridRow> rows) {
        List<GridRow> others =
                rows.stream().filter(row -> row.kind() == Kind.CELLS).toList();
        int width = width(others);
        if (others.isEmpty() || others.size() == width) {
            return others.isEmpty() ? rows : others;
        }
        return rows.stream()
                .filter(row -> row.kind() == Kind.CELLS || row.width() == width)
                .toList();
    }

    /**
     * Where blank cells are the empty squares, a blank row or column may be part of the board or a margin.
     *
     * @param size the board's, if it is known
     * @param wantsWholeBoard whether blank first rows and columns are more likely a margin than unfinished
     */
    public static List<GridRow> withoutBlankMargins(
            List<GridRow> rows, @Nullable Integer size, boolean wantsWholeBoard) {
        List<GridRow> filled =
                rows.stream().filter(row -> !row.cells().isBlank()).toList();
        if (filled.isEmpty()) {
            return rows;
        }
        int indent = filled.stream().mapToInt(GridRow::indent).min().orElseThrow();
        int extent = filled.stream().mapToInt(GridRow::extent).max().orElseThrow();
        if (filled.stream().anyMatch(row -> Marks.haveAny(row.cells(), Marks.EMPTY))) { // so no blank is a square
            return filled.stream()
                    .map(row -> row.with(row.cells().substring(indent).stripTrailing()))
                    .toList();
        }
        int n = filled.size();
        int width = width(rows);
        boolean isEven = filled.stream().allMatch(row -> row.width() == width);
        boolean marksFitASquare = extent - indent <= n
                && (n == width || (n < width && n >= LEAST_SIZE && isEven))
                && (size == null || size == n);
        if (rows.size() == width) {
            int margin =
                    size != null ? width - size : wantsWholeBoard && marksFitASquare && n >= LEAST_SIZE ? width - n : 0;
            int from = margin > 0 && margin <= blankCorner(rows) ? margin : 0;
            return cut(rows.subList(from, width), from, width - from);
        }
        boolean rowsEndInSeparators =
                isEven && rows.size() == width - 1 && extent < width && (extent - indent < n || n < rows.size());
        if (rowsEndInSeparators) {
            return withoutBlankMargins(cut(rows, 0, width - 1), size, wantsWholeBoard);
        }
        return marksFitASquare ? cut(filled, Math.max(0, extent - n), n) : rows;
    }

    /** How many of the first rows are blank, and as many of the first columns. A sheet that begins at B2 has one. */
    public static int blankCorner(List<GridRow> rows) {
        int above = (int) rows.stream().takeWhile(row -> row.cells().isBlank()).count();
        return rows.stream()
                .filter(row -> !row.cells().isBlank())
                .mapToInt(GridRow::indent)
                .reduce(above, Math::min);
    }

    private static List<GridRow> cut(List<GridRow> rows, int from, int width) {
        return rows.stream()
                .map(row -> row.with((row.cells() + " ".repeat(from + width)).substring(from, from + width)))
                .toList();
    }

    /** A frame is a square of one mark drawn around a board, as wide as a cell. */
    public static List<GridRow> withoutFrame(List<GridRow> rows) {
        int n = rows.size() - 2;
        String top = rows.get(0).cells();
        boolean isFramed = n >= LEAST_SIZE
                && rows.get(0).kind() == Kind.RULE_OR_CELLS
                && top.equals(rows.get(n + 1).cells())
                && rows.subList(1, n + 1).stream()
                        .allMatch(row -> row.cells().indexOf(top.charAt(0)) == 0
                                && row.cells().indexOf(top.charAt(0), 1) == n + 1);
        return isFramed ? cut(rows.subList(1, n + 1), 1, n) : rows;
    }

    public static boolean isSquare(List<GridRow> rows) {
        return !rows.isEmpty() && rows.stream().allMatch(row -> row.width() == rows.size());
    }

    public static int width(List<GridRow> rows) {
        return rows.stream().mapToInt(GridRow::width).max().orElse(0);
    }
}
