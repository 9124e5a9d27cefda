package nqueens.notation.internal.forms;

import java.util.List;
import nqueens.notation.internal.forms.GridRow.Kind;
import org.jspecify.annotations.Nullable;

/** Takes away what is around and between the squares of a grid: rules, row labels, a frame, and a sheet's blank margins. */
final class GridMargins {
    private GridMargins() {}

    /** A line of dashes is a rule if it is not as wide as the other rows, or if they are enough without it. */
    static List<GridRow> withoutRules(List<GridRow> rows) {
        List<GridRow> others =
                rows.stream().filter(row -> row.kind() == Kind.CELLS).toList();
        int width = width(others);
        if (others.isEmpty() || others.size() == width) {
            return others.isEmpty() ? rows : others;
        }
        return rows.stream()
                .filter(row -> row.kind() == Kind.CELLS || row.cells().length() == width)
                .toList();
    }

    /** Up to two labels, 0 and 1, could be cells: then other marks, or labels above, must give them away. */
    static List<GridRow> withoutLabels(List<GridRow> rows, boolean onTheLeft, boolean hasColumnLabels) {
        List<GridRow> filled = rows.stream()
                .filter(row -> row.kind() == Kind.CELLS && !row.isBlank())
                .toList();
        int[] ranks = filled.stream()
                .mapToInt(row -> onTheLeft ? row.left() : row.right())
                .toArray();
        boolean areNoCells = ranks.length > 2
                || (width(filled) > ranks.length
                        && (hasColumnLabels
                                || filled.stream().noneMatch(row -> row.cells().matches("[01 ]*+"))));
        if (filled.isEmpty() || !areNoCells || !GridRow.isSequence(ranks)) {
            return rows;
        }
        return rows.stream()
                .map(row -> {
                    String cells = row.cells();
                    int label = onTheLeft
                            ? cells.length() - cells.stripLeading().length()
                            : cells.stripTrailing().length() - 1;
                    return row.kind() != Kind.CELLS || row.isBlank()
                            ? row
                            : row.with(cells.substring(0, label) + cells.substring(label + 1));
                })
                .toList();
    }

    /**
     * Where blank cells are the empty squares, a blank row or column may be part of the board or a margin.
     *
     * @param size the board's, if it is known
     * @param wantsWholeBoard whether blank first rows and columns are more likely a margin than unfinished
     */
    static List<GridRow> withoutBlankMargins(List<GridRow> rows, @Nullable Integer size, boolean wantsWholeBoard) {
        List<GridRow> filled = rows.stream().filter(row -> !row.isBlank()).toList();
        if (filled.isEmpty()) {
            return rows;
        }
        int indent = filled.stream()
                .mapToInt(
                        row -> row.cells().length() - row.cells().stripLeading().length())
                .min()
                .orElseThrow();
        int end = filled.stream()
                .mapToInt(row -> row.cells().stripTrailing().length())
                .max()
                .orElseThrow();
        if (filled.stream().anyMatch(row -> row.cells().chars().anyMatch(Marks::isPlainlyEmpty))) {
            return filled.stream()
                    .map(row -> row.with(row.cells().substring(indent).stripTrailing()))
                    .toList();
        }
        int n = filled.size();
        int above = rows.indexOf(filled.get(0));
        int width = width(rows);
        boolean isEven = filled.stream().allMatch(row -> row.cells().length() == width);
        boolean fits =
                end - indent <= n && (n == width || (n < width && n > 3 && isEven)) && (size == null || size == n);
        if (rows.size() == width) {
            boolean isOffset = (wantsWholeBoard || size != null) && above + n == width && indent >= above && n > 3;
            return fits && isOffset ? cut(filled, above, n) : cut(rows, 0, width);
        }
        boolean endsInSeparators =
                isEven && rows.size() == width - 1 && end < width && (end - indent < n || n < rows.size());
        return endsInSeparators
                ? withoutBlankMargins(cut(rows, 0, width - 1), size, wantsWholeBoard)
                : fits ? cut(filled, Math.max(0, end - n), n) : rows;
    }

    private static List<GridRow> cut(List<GridRow> rows, int from, int width) {
        return rows.stream()
                .map(row -> row.with((row.cells() + " ".repeat(from + width)).substring(from, from + width)))
                .toList();
    }

    /** A square of one mark drawn around a board, as wide as a cell. */
    static List<GridRow> withoutFrame(List<GridRow> rows) {
        int n = rows.size() - 2;
        String top = rows.get(0).cells();
        boolean isFramed = n > 3
                && rows.get(0).kind() == Kind.RULE_OR_CELLS
                && top.equals(rows.get(n + 1).cells())
                && rows.subList(1, n + 1).stream()
                        .allMatch(row -> row.cells().indexOf(top.charAt(0)) == 0
                                && row.cells().indexOf(top.charAt(0), 1) == n + 1);
        return isFramed ? cut(rows.subList(1, n + 1), 1, n) : rows;
    }

    static boolean isSquare(List<GridRow> rows) {
        return !rows.isEmpty() && rows.stream().allMatch(row -> row.cells().length() == rows.size());
    }

    static int width(List<GridRow> rows) {
        return rows.stream().mapToInt(row -> row.cells().length()).max().orElse(0);
    }
}
