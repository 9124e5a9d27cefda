package nqueens.notation;

import java.util.Locale;
import nqueens.Square;

/**
 * Which way a list runs. The searches know only rows, so a board {@link #COLUMNS by columns} is held transposed, and
 * turned back when it is shown.
 */
public enum Orientation {
    /** A list gives each row's column, and queens move along rows. */
    ROWS,
    /** A list gives each column's row, top first, and queens move up and down, as in textbooks. */
    COLUMNS;

    /** Where a square that is held this way is shown, and the reverse. */
    public Square turn(Square square) {
        return this == ROWS ? square : square.transposed();
    }

    /** The word for a line that holds one queen: "row" or "column". */
    public String line() {
        return this == ROWS ? "row" : "column";
    }

    /** The word for a queen's place in its line. */
    public String place() {
        return this == ROWS ? "column" : "row";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
