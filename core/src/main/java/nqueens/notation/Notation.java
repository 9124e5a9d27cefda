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
    ASP,
    /** Each queen's row and column; read only. */
    PAIRS,
    /** Each blocked square's row and column; read only, and only when named. */
    HOLES,
    /** A list that counts from 1, with 0 for an empty row; read only, and only when named. */
    ZEROS,
    /** A SAT solver's model of a formula from {@link Dimacs}; read only. */
    SAT,
    /** A grid whose empty squares are spaces; read only. */
    ALIGNED;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
