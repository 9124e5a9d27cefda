package nqueens.notation.internal.forms;

import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import nqueens.Remark;
import nqueens.notation.internal.blocks.Margins;
import nqueens.notation.internal.blocks.Row;
import nqueens.notation.internal.blocks.Table;
import nqueens.notation.internal.lines.Marks;
import nqueens.notation.internal.lines.Settings;
import nqueens.notation.internal.lines.Settings.Name;

/** The rows of a grid, without its margin. Where blank cells are the empty squares, a blank row or column may be either. */
record BlankCells(List<Row> rows, List<Remark> notes) {
    /** Smaller boards have no solution, so no margin is sought around them. */
    private static final int LEAST_SIZE = 4;

    static BlankCells of(Table table, Settings settings) {
        List<Row> rows = table.rows();
        if (rows.stream().noneMatch(Row::hasBlanks)) {
            return plain(rows);
        }
        List<Row> filled = Margins.those(rows, row -> row.extent() > 0);
        int width = Margins.width(rows);
        boolean isRagged = rows.stream().anyMatch(row -> row.cells().size() != width);
        if (filled.isEmpty() || (isRagged && !rows.get(0).isFromASheet())) {
            return plain(rows);
        } else if (marksItsEmptySquares(filled)) {
            return plain(withoutBlankColumns(filled));
        }
        int left = filled.stream().mapToInt(Row::indent).min().orElseThrow();
        int right = filled.stream().mapToInt(Row::extent).max().orElseThrow();
        int n = filled.size();
        if (table.labels() != Margins.Side.NONE || table.header().isPresent()) {
            int size = table.header().isPresent() ? table.header().columns().size() : isRagged ? rows.size() : width;
            boolean hasAMargin = table.labels() == Margins.Side.NONE || rows.size() == n;
            if (rows.size() == size && right <= size) {
                return plain(cut(rows, 0, size));
            }
            return plain(hasAMargin && n == size && right - left <= n ? cut(filled, Math.max(0, right - n), n) : rows);
        } else if (rows.size() == width && !isRagged) {
            return withoutCorner(rows, n, left, settings);
        } else if (rows.size() == width - 1 && right < width && !isRagged) {
            return left == 0 && n == rows.size()
                    ? plain(cut(rows, 0, n))
                    : noted(
                            withoutCorner(cut(rows, 0, width - 1), n, left, settings).rows,
                            "took the last separator of each row as its end, and not as a blank column");
        }
        // What is left is a board only if each of its rows has a mark. Some programs leave out the last blank cells.
        boolean isUnbroken = filled.get(n - 1).line() - filled.get(0).line() < n;
        boolean mayBeWhole = !settings.wantsPuzzle() || settings.size() == n || n == rows.size();
        boolean isWhole = n == width
                || (n >= LEAST_SIZE && (n < width || isRagged) && (isUnbroken || right - left == n) && mayBeWhole);
        if (!isWhole || right - left > n) {
            return plain(rows);
        }
        List<Row> board = cut(filled, Math.max(0, right - n), n);
        return n >= width || (right - left == n && !settings.wantsPuzzle())
                ? plain(board)
                : noted(board, "took the blank rows and columns around the marks as a margin, which leaves n = " + n);
    }

    private static BlankCells plain(List<Row> rows) {
        return new BlankCells(rows, List.of());
    }

    private static BlankCells noted(List<Row> rows, Serializable... note) {
        return new BlankCells(rows, List.of(new Remark(Remark.Cause.AMBIGUOUS, note)));
    }

    private static boolean marksItsEmptySquares(List<Row> rows) {
        List<String> marks = rows.stream().flatMap(row -> row.filled().stream()).toList();
        long empty = marks.stream()
                .map(GridMarks::plain)
                .filter(Marks.EMPTY::contains)
                .count();
        return 2 * empty > marks.size();
    }

    private static List<Row> withoutBlankColumns(List<Row> rows) {
        BitSet used = Margins.columnsInUse(rows);
        return rows.stream()
                .map(row -> row.with(used.get(0, row.cells().size()).stream()
                        .mapToObj(row.cells()::get)
                        .toList()))
                .toList();
    }

    /** A sheet that begins at B2 looks just like a larger board with nothing in its first row and column. */
    private static BlankCells withoutCorner(List<Row> rows, int filled, int left, Settings settings) {
        int width = rows.size();
        int top = (int) rows.stream().takeWhile(row -> row.extent() == 0).count();
        int corner = Math.min(left, top);
        int size = settings.number(Name.SIZE, !settings.wantsPuzzle() && filled >= LEAST_SIZE ? filled : width);
        if (size < width && width - size <= corner) {
            List<Row> board = cut(rows.subList(width - size, width), width - size, size);
            return settings.has(Name.SIZE)
                    ? plain(board)
                    : noted(
                            board,
                            "took the blank first rows and columns as a margin; ",
                            Candidate.size(width),
                            " reads them as part of the board");
        }
        return corner > 0 && !settings.has(Name.SIZE) && rows.get(0).isFromASheet()
                ? noted(
                        rows,
                        "took the blank first row and column as part of the board; ",
                        Candidate.size(width - 1),
                        " reads them as a margin")
                : plain(rows);
    }

    private static List<Row> cut(List<Row> rows, int from, int width) {
        return rows.stream().map(row -> row.cut(from, from + width)).toList();
    }
}
