package nqueens.notation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nqueens.Puzzle;
import nqueens.Square;

/** Grids of queens, empty squares and blocked squares: plain, labelled, bordered, nested or from a spreadsheet. */
final class GridReader {
    static final String CELLS = "a queen (Q * 1), an empty square (. 0 _ -) or a blocked one (X #)";

    private static final String QUEENS = "Qq*1\u265b\u2655";
    private static final String EMPTY = ".0_-";
    private static final String BLOCKED = "Xx#";

    private GridReader() {}

    static boolean isEmpty(int cell) {
        return EMPTY.indexOf(cell) >= 0;
    }

    static boolean isCell(int cell) {
        return isEmpty(cell) || QUEENS.indexOf(cell) >= 0 || BLOCKED.indexOf(cell) >= 0;
    }

    static Reading read(List<Line> lines, Hints hints) {
        GridRows.Found found = GridRows.of(lines);
        if (found.rows().isEmpty()) {
            throw lines.get(0).error("found no squares; expected a board");
        }
        GridCells grid = new GridCells(found.rows());
        List<Line> rows = grid.cells();
        List<Square> queens = new ArrayList<>();
        List<Square> blocked = new ArrayList<>();
        boolean starsAreQueens = false;
        for (int row = 0; row < rows.size(); row++) {
            String cells = rows.get(row).text();
            for (int column = 0; column < cells.length(); column++) {
                char cell = cells.charAt(column);
                if (BLOCKED.indexOf(cell) >= 0 || (cell == '*' && hints.starIsBlocked())) {
                    blocked.add(new Square(row, column));
                } else if (QUEENS.indexOf(cell) >= 0) {
                    queens.add(new Square(row, column));
                    starsAreQueens |= cell == '*';
                } else if (cell != GridCells.BLANK && !isEmpty(cell)) {
                    throw rows.get(row)
                            .errorAt(column + 1, "found " + Line.quote(String.valueOf(cell)) + "; expected " + CELLS);
                }
            }
        }
        requireSquare(rows, lines.get(0));
        Notation notation =
                found.quoted() ? Notation.LEETCODE : ",;\t".indexOf(grid.delimiter) >= 0 ? Notation.CSV : Notation.GRID;
        Reading reading = Reading.ofShown(
                notation, 0, Puzzle.of(rows.size()).withQueens(queens).withBlocked(blocked));
        reading.starsAreQueens = starsAreQueens;
        return reading;
    }

    private static void requireSquare(List<Line> rows, Line first) {
        Map<Integer, Integer> rowsOfWidth = new HashMap<>();
        rows.forEach(row -> rowsOfWidth.merge(row.text().length(), 1, Integer::sum));
        int width = rowsOfWidth.containsKey(rows.size())
                ? rows.size()
                : rowsOfWidth.entrySet().stream()
                        .max(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey)
                        .orElse(0);
        for (Line row : rows) {
            if (row.text().length() != width) {
                throw row.error(
                        "the grid is ragged: this row has " + row.text().length() + " squares; expected " + width);
            }
        }
        if (rows.size() != width || width == 0) {
            throw first.error("the grid that begins here has " + rows.size() + (rows.size() == 1 ? " row" : " rows")
                    + " of " + width + " squares; expected as many rows as columns");
        }
    }
}
