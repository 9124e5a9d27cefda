package nqueens.notation;

import java.util.Arrays;
import java.util.StringJoiner;
import nqueens.Puzzle;

/** The notations that show every square. */
final class GridWriter {
    private GridWriter() {}

    /** Stars and dots, with the rows' numbers on the right and the columns' below. */
    static String labelled(Puzzle shown, int base) {
        int n = shown.size();
        int width = Integer.toString(n - 1 + base).length();
        StringBuilder text = new StringBuilder();
        char[][] cells = cells(shown, '*', '.');
        for (int row = 0; row < n; row++) {
            for (char cell : cells[row]) {
                text.append(" ".repeat(width - 1)).append(cell).append(' ');
            }
            text.append(' ').append(row + base).append('\n');
        }
        StringJoiner labels = new StringJoiner(" ");
        for (int column = 0; column < n; column++) {
            String label = Integer.toString(column + base);
            labels.add(" ".repeat(width - label.length()) + label);
        }
        return text + "\n" + labels;
    }

    /** A lone 0 or 1 would read back as a list, so the smallest board is written in symbols. */
    static String csv(Puzzle shown) {
        StringJoiner rows = new StringJoiner("\n");
        for (char[] row : shown.size() == 1 ? cells(shown, 'Q', '.') : cells(shown, '1', '0')) {
            rows.add(String.join(",", new String(row).split("")));
        }
        return rows.toString();
    }

    static String leetCode(Puzzle shown) {
        StringJoiner rows = new StringJoiner("\",\"", "[\"", "\"]");
        for (char[] row : cells(shown, 'Q', '.')) {
            rows.add(new String(row));
        }
        return rows.toString();
    }

    private static char[][] cells(Puzzle shown, char queen, char empty) {
        char[][] cells = new char[shown.size()][shown.size()];
        for (char[] row : cells) {
            Arrays.fill(row, empty);
        }
        shown.blocked().forEach(square -> cells[square.row()][square.column()] = 'X');
        shown.queens().forEach(square -> cells[square.row()][square.column()] = queen);
        return cells;
    }
}
