package nqueens.pictures.internal.canvas;

import nqueens.Square;
import nqueens.internal.words.ChessFiles;
import nqueens.notation.Orientation;

/** Which way boards are shown, and how their lines are labelled: by numbers from a base, or as in chess. */
public record Coordinates(Orientation by, int base, boolean chess) {

    public Square shown(int row, int column) {
        return by.turn(new Square(row, column));
    }

    /** Of a row as shown. */
    public String rowLabel(int row, int n) {
        return Captions.number(chess ? n - row : row + (long) base);
    }

    /** Of a column as shown. */
    public String columnLabel(int column) {
        return chess ? ChessFiles.name(column) : Captions.number(column + (long) base);
    }

    /** Of a column as held. */
    public String placeLabel(int column, int n) {
        return by == Orientation.ROWS ? columnLabel(column) : rowLabel(column, n);
    }

    /** Names a row as held, or else a column. */
    public String line(int index, boolean isRow, int n) {
        return isRow == (by == Orientation.ROWS) ? "row " + rowLabel(index, n) : "column " + columnLabel(index);
    }

    /** Names a square as held. */
    public String square(Square held, int n) {
        Square shown = by.turn(held);
        return chess
                ? columnLabel(shown.column()) + rowLabel(shown.row(), n)
                : "row " + rowLabel(shown.row(), n) + ", column " + columnLabel(shown.column());
    }
}
