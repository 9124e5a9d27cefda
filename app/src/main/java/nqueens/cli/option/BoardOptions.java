package nqueens.cli.option;

import nqueens.notation.BoardReader;
import nqueens.notation.BoardWriter;
import nqueens.notation.Notation;
import nqueens.notation.Orientation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how boards are written. */
public final class BoardOptions {
    enum Star {
        QUEEN,
        BLOCKED,
        OPEN
    }

    @Option(
            names = "--by",
            paramLabel = "rows|columns",
            description = "Lists give each row's column, or each column's row as in textbooks.")
    public @Nullable Orientation by;

    @Option(names = "--base", paramLabel = "0|1", description = "Lists and labels count from this. JSON counts from 0.")
    @Nullable
    Integer base;

    @Option(names = "--size", paramLabel = "N", description = "The size of a board whose text does not give it.")
    public @Nullable Integer size;

    @Option(
            names = "--star",
            paramLabel = "queen|blocked|open",
            description = "What * means in a grid. With open, . is a blocked square. Default: queen.")
    @Nullable
    Star star;

    @Option(
            names = "--notation",
            paramLabel = "NAME",
            description =
                    "Read just this one, with no guessing: list, grid, digits, squares, fen, json, essence, minizinc, asp, pairs, holes, zeros, sat or aligned.")
    @Nullable
    Notation notation;

    public int base() {
        return base == null ? 0 : base;
    }

    public BoardWriter writer(Orientation held) {
        return new BoardWriter(held, base());
    }

    /** For a board. A notation that holds no queens is meant for the puzzle. */
    public BoardReader reader() {
        return reader(notation == Notation.HOLES ? null : notation).forBoards();
    }

    BoardReader reader(@Nullable Notation named) {
        BoardReader reader = named == null ? new BoardReader() : new BoardReader().notation(named);
        reader = star == null
                ? reader
                : star == Star.OPEN ? reader.starIsOpen() : reader.starIsBlocked(star == Star.BLOCKED);
        reader = by == null ? reader : reader.by(by);
        reader = size == null ? reader : reader.size(size);
        return base == null ? reader : reader.base(base);
    }
}
