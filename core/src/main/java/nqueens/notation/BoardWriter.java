package nqueens.notation;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.NotEnoughMemoryException;
import nqueens.Puzzle;
import nqueens.Square;

/**
 * Writes a board or a puzzle so that {@link BoardReader} reads the same squares back, or refuses a notation that cannot
 * hold it. Lists and JSON are streamed. Immutable.
 */
public final class BoardWriter {
    /** A larger grid would be too long to read back. */
    private static final int LARGEST_GRID = 2000;

    private static final int SMALL_GRID = 200;

    /** A grid is made whole, and copied on its way out. */
    private static final int BYTES_PER_CELL = 30;

    private static final int LARGEST_FEN = 500_000;
    private static final int FLUSH_AT = 1 << 14;

    private final Orientation by;
    private final int base;

    /** By rows, counting from 0. */
    public BoardWriter() {
        this(Orientation.ROWS, 0);
    }

    /** For boards that are held {@code by} rows or columns; lists and labels count from {@code base}. */
    public BoardWriter(Orientation by, int base) {
        this.by = by;
        this.base = checkedBase(base);
    }

    static int checkedBase(int base) {
        if (base != 0 && base != 1) {
            throw BadInputException.ofSetting("base", "is " + base + "; expected 0 or 1");
        }
        return base;
    }

    /** Refuses a notation that holds no board of this size, so that a caller can ask before it searches. */
    public static void requireFits(Notation notation, int n) {
        int largest = switch (notation) {
            case DIGITS -> 9;
            case SQUARES -> 26;
            case GRID, CSV, LEETCODE -> LARGEST_GRID;
            case FEN -> LARGEST_FEN;
            case LIST, JSON, ESSENCE -> Board.MAX_SIZE;
            default -> throw new BadInputException(notation + " is read, but not written");
        };
        if (n > largest) {
            throw new BadInputException(
                    "the notation " + notation + " holds boards up to n = " + largest + ", not " + n + "; use list");
        }
        if (largest == LARGEST_GRID && n > SMALL_GRID) {
            NotEnoughMemoryException.require((long) BYTES_PER_CELL * n * n, "writing n = " + n + " as " + notation);
        }
    }

    /** The text of a board, with no line end after its last line. */
    public String text(Board board, Notation notation) {
        StringBuilder text = new StringBuilder();
        try {
            write(board, notation, text);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    public void write(Board board, Notation notation, Appendable out) throws IOException {
        requireFits(notation, board.size());
        switch (notation) {
            case LIST -> list(board.queens(), board.size(), base, out.append(listLabel()));
            case JSON -> {
                out.append("{\"n\": " + board.size() + ", \"by\": \"" + by + "\", \"board\": ");
                list(board.queens(), board.size(), 0, out);
                out.append("}");
            }
            default -> out.append(text(Puzzle.of(board.size()).withQueens(board.queens()), notation));
        }
    }

    /** The text of a puzzle, or of any arrangement of queens. Only JSON and Essence Prime hold every one. */
    public String text(Puzzle held, Notation notation) {
        requireFits(notation, held.size());
        Puzzle shown = by == Orientation.ROWS ? held : held.transposed();
        if (notation == Notation.JSON || notation == Notation.ESSENCE) {
            return ParametersWriter.text(shown, notation == Notation.JSON);
        }
        boolean isGrid = notation == Notation.GRID || notation == Notation.CSV || notation == Notation.LEETCODE;
        if (shown.excludedRising().length + shown.excludedFalling().length > 0) {
            throw cannotHold(notation, "excluded diagonals");
        }
        if (!shown.blocked().isEmpty()
                && (!isGrid || !shown.closedAmong(shown.queens()).isEmpty())) {
            throw cannotHold(notation, isGrid ? "a queen on a blocked square" : "blocked squares");
        }
        return switch (notation) {
            case GRID -> GridWriter.labelled(shown, base);
            case CSV -> GridWriter.csv(shown);
            case LEETCODE -> GridWriter.leetCode(shown);
            case FEN -> fen(shown);
            case SQUARES -> squares(shown);
            case DIGITS -> digits(shown);
            default -> partialList(held);
        };
    }

    /** What precedes a list, so that it reads back the same. */
    public String listLabel() {
        StringJoiner label = new StringJoiner(", ", "", ": ").setEmptyValue("");
        if (by == Orientation.COLUMNS) {
            label.add("by columns");
        }
        return (base == 1 ? label.add("base 1") : label).toString();
    }

    private static void list(List<Square> queens, int n, int base, Appendable out) throws IOException {
        StringBuilder text = new StringBuilder("[");
        for (int row = 0, next = 0; row < n; row++) {
            boolean filled = next < queens.size() && queens.get(next).row() == row;
            text.append(filled ? queens.get(next++).column() + base : -1);
            text.append(row < n - 1 ? ", " : "]");
            if (text.length() > FLUSH_AT) {
                out.append(text);
                text.setLength(0);
            }
        }
        out.append(text);
    }

    private String partialList(Puzzle held) {
        if (held.queens().stream().mapToInt(Square::row).distinct().count()
                < held.queens().size()) {
            throw cannotHold(Notation.LIST, "two queens in one " + by.line());
        }
        StringBuilder text = new StringBuilder(listLabel());
        try {
            list(held.queens(), held.size(), base, text);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private static String digits(Puzzle shown) {
        List<Square> byColumn = shown.transposed().queens();
        StringBuilder digits = new StringBuilder();
        for (Square queen : byColumn) {
            if (queen.row() != digits.length() || byColumn.size() != shown.size()) {
                break;
            }
            digits.append(shown.size() - queen.column());
        }
        if (digits.length() != shown.size()) {
            throw cannotHold(Notation.DIGITS, "a board without one queen in each column");
        }
        return digits.toString();
    }

    private static String squares(Puzzle shown) {
        int n = shown.size();
        List<String> names = new ArrayList<>();
        int extent = 0;
        for (Square queen : shown.transposed().queens()) {
            names.add((char) ('a' + queen.row()) + Integer.toString(n - queen.column()));
            extent = Math.max(extent, Math.max(queen.row() + 1, n - queen.column()));
        }
        if (names.isEmpty()) {
            throw cannotHold(Notation.SQUARES, "an empty board");
        }
        return (names.size() == n && extent == n ? "" : "n = " + n + "\n") + String.join(" ", names);
    }

    private static String fen(Puzzle shown) {
        int n = shown.size();
        if (n == 1 && shown.queens().isEmpty()) {
            throw cannotHold(Notation.FEN, "a single empty square");
        }
        List<Square> queens = shown.queens();
        StringBuilder fen = new StringBuilder();
        for (int row = 0, next = 0; row < n; row++) {
            int column = 0;
            for (;
                    next < queens.size() && queens.get(next).row() == row;
                    column = queens.get(next++).column() + 1) {
                fen.append(gap(queens.get(next).column() - column)).append('Q');
            }
            fen.append(gap(n - column)).append(row < n - 1 ? "/" : "");
        }
        return fen.toString();
    }

    private static String gap(int squares) {
        return squares == 0 ? "" : Integer.toString(squares);
    }

    private static BadInputException cannotHold(Notation notation, String what) {
        return new BadInputException("the notation " + notation + " cannot hold " + what + "; use json");
    }
}
