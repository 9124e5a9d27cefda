package nqueens.notation;

import java.util.Locale;

/** The ways to write a board or a puzzle. {@code docs/notations.md} describes each. */
public enum Notation {
    LIST,
    GRID,
    DIGITS,
    SQUARES,
    FEN,
    LEETCODE,
    CSV,
    JSON,
    /** Essence Prime parameters, and the excluded-diagonals files that look like them. */
    ESSENCE,
    /** MiniZinc data; read only. */
    MINIZINC,
    /** Answer set programming facts; read only. */
    ASP;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
