package nqueens.notation;

import org.jspecify.annotations.Nullable;

/** What the user, or a line above the board, said of a text. Null is for what nobody said. */
record Hints(
        @Nullable Orientation by,
        @Nullable Integer base,
        @Nullable Integer size,
        boolean starIsBlocked,
        @Nullable Integer diagonals) {
    static final Hints NONE = new Hints(null, null, null, false, null);

    Hints withBy(Orientation by) {
        return new Hints(by, base, size, starIsBlocked, diagonals);
    }

    Hints withBase(int base) {
        return new Hints(by, base, size, starIsBlocked, diagonals);
    }

    Hints withSize(int size) {
        return new Hints(by, base, size, starIsBlocked, diagonals);
    }

    Hints withStarBlocked(boolean starIsBlocked) {
        return new Hints(by, base, size, starIsBlocked, diagonals);
    }

    Hints withDiagonals(int diagonals) {
        return new Hints(by, base, size, starIsBlocked, diagonals);
    }
}
