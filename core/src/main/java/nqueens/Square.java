package nqueens;

/** A square, by row from 0 at the top and column from 0 at the left. Squares sort in reading order. */
public record Square(int row, int column) implements Comparable<Square> {
    public Square transposed() {
        return new Square(column, row);
    }

    /** Whether a queen here attacks one on another square, whatever stands between them. */
    public boolean attacks(Square other) {
        int down = Math.abs(row - other.row);
        int across = Math.abs(column - other.column);
        return !equals(other) && (down == 0 || across == 0 || down == across);
    }

    @Override
    public int compareTo(Square other) {
        return row != other.row ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
    }

    @Override
    public String toString() {
        return "(" + row + ", " + column + ")";
    }
}
