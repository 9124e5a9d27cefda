package nqueens.notation.internal.blocks;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rows that belong together, without their header.
 *
 * @param rows for a grid, without their labels; of a very long list, only the first page
 * @param numbers all those of a list, of pairs or of squares
 * @param stray the first row among those that is of another kind
 */
public record Table(
        Shape shape,
        List<Row> rows,
        Numbers numbers,
        Header header,
        Margins.Side labels,
        @Nullable Row stray) implements Block {
    public enum Shape {
        /** A cell for each square. */
        GRID,
        /** A list on each row. */
        LISTS,
        /** A board on each row, with a digit for each queen. */
        DIGITS,
        /** One list, with a number on each row, or wrapped over several. */
        ONE_LIST,
        PAIRS,
        SQUARES
    }

    public Row first() {
        return rows.get(0);
    }

    @Override
    public long line() {
        return first().line();
    }

    /** Whether each row is a board of its own. */
    boolean hasBoardsInRows() {
        return shape == Shape.LISTS || shape == Shape.DIGITS;
    }

    /** How many queens its numbers place. */
    int queens() {
        return shape == Shape.PAIRS || shape == Shape.SQUARES ? numbers.size() / 2 : numbers.size();
    }

    Table with(Header footer) {
        return new Table(shape, rows, numbers, footer, labels, stray);
    }
}
