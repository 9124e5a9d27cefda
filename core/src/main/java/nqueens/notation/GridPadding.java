package nqueens.notation;

import static nqueens.notation.GridCells.BLANK;

import java.util.List;

/** Removes the blank rows and columns, and the rules of dashes, that are no part of a board. */
final class GridPadding {
    private GridPadding() {}

    static List<Line> remove(List<Line> cells) {
        List<Line> rows = withoutRules(cells);
        List<Line> filled = rows.stream().filter(row -> !row.text().isBlank()).toList();
        if (filled.isEmpty()) {
            return rows;
        }
        List<Line> trimmed = trim(filled);
        boolean marksEmptySquares =
                filled.stream().anyMatch(row -> row.text().chars().anyMatch(GridReader::isEmpty));
        if (marksEmptySquares) {
            return trimmed;
        }
        // Blank cells are this grid's empty squares, so a blank row or column may be part of the board.
        int width = width(rows);
        if (rows.size() == width && rows.stream().allMatch(row -> row.text().length() == width)) {
            return rows;
        }
        if (filled.size() == width(trimmed) && fillsEveryColumn(trimmed)) {
            return pad(trimmed, filled.size());
        }
        boolean trailingSeparators = rows.size() == width - 1
                && rows.stream().allMatch(row -> row.text().endsWith(" "));
        if (trailingSeparators || rows.size() == width) {
            return pad(rows, rows.size());
        }
        return filled.size() == width ? pad(filled, width) : rows;
    }

    /** A line of dashes is a rule if there are too many rows with it, or it is not as wide as the others. */
    private static List<Line> withoutRules(List<Line> rows) {
        List<Line> others = rows.stream()
                .filter(row -> !row.text().matches("-{3,}+|_{3,}+"))
                .toList();
        int width = width(others);
        boolean squareWithout = others.size() == width;
        return others.isEmpty()
                ? rows
                : squareWithout
                        ? others
                        : rows.stream()
                                .filter(row -> row.text().length() <= width
                                        || !row.text().matches("-++|_++"))
                                .toList();
    }

    private static List<Line> trim(List<Line> rows) {
        int indent = rows.stream()
                .mapToInt(row -> row.text().length() - row.text().stripLeading().length())
                .min()
                .orElse(0);
        return rows.stream()
                .map(row -> row.with(row.text().substring(indent).stripTrailing()))
                .toList();
    }

    private static boolean fillsEveryColumn(List<Line> rows) {
        boolean[] filled = new boolean[width(rows)];
        for (Line row : rows) {
            for (int column = 0; column < row.text().length(); column++) {
                filled[column] |= row.text().charAt(column) != BLANK;
            }
        }
        for (boolean column : filled) {
            if (!column) {
                return false;
            }
        }
        return true;
    }

    private static List<Line> pad(List<Line> rows, int width) {
        return rows.stream()
                .map(row -> row.with((row.text() + " ".repeat(width)).substring(0, width)))
                .toList();
    }

    private static int width(List<Line> rows) {
        return rows.stream().mapToInt(row -> row.text().length()).max().orElse(0);
    }
}
