package nqueens.pictures;

import nqueens.Square;
import nqueens.notation.Orientation;

/** Which way boards are shown, and what their labels count from. */
record Facing(Orientation by, int base) {
    Square shown(int row, int column) {
        return by.turn(new Square(row, column));
    }

    String label(int index) {
        return Integer.toString(index + base);
    }

    /** Names the queen of a row as held. */
    String queen(int row) {
        return "the queen of " + by.line() + " " + label(row);
    }
}
