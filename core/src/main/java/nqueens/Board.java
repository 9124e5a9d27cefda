package nqueens;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** n queens, one in each row, written as each row's column from 0. Immutable; boards sort as their lists do. */
public final class Board implements Comparable<Board> {
    /** The most queens on a board: its diagonals are still numbered by an {@code int}. */
    public static final int MAX_SIZE = 1_000_000_000;

    private final int[] columns;

    private Board(int[] columns) {
        BadInputException.requireSize(columns.length, MAX_SIZE, "a board");
        for (int row = 0; row < columns.length; row++) {
            if (columns[row] < 0 || columns[row] >= columns.length) {
                throw new BadInputException(
                        "row " + row + " has column " + columns[row] + "; expected 0 to " + (columns.length - 1));
            }
        }
        this.columns = columns;
    }

    public static Board of(int... columns) {
        return new Board(columns.clone());
    }

    /** As {@link #of}, for boards too large to copy: the board keeps the array, which must never change again. */
    public static Board adopt(int[] columns) {
        return new Board(columns);
    }

    public int size() {
        return columns.length;
    }

    public int column(int row) {
        return columns[row];
    }

    /** A copy of each row's column. */
    public int[] columns() {
        return columns.clone();
    }

    /** The queens, top row first: a view that takes no memory. */
    public List<Square> queens() {
        return new Squares();
    }

    /** h: the pairs of queens on one column or diagonal, whether or not another stands between them. O(n). */
    public long attackingPairs() {
        return isSolution() ? 0 : Attacks.count(size(), queens());
    }

    /** Whether no queen attacks another. O(n) time and 5n bits. */
    public boolean isSolution() {
        return SolutionCheck.holds(columns);
    }

    /** The board mirrored in its main diagonal, if that has a queen in each row. */
    public Optional<Board> transposed() {
        int[] rows = new int[size()];
        Arrays.fill(rows, -1);
        for (int row = 0; row < size(); row++) {
            if (rows[columns[row]] >= 0) {
                return Optional.empty();
            }
            rows[columns[row]] = row;
        }
        return Optional.of(new Board(rows));
    }

    /** The distinct boards that turning and mirroring this one gives, least first. A solution has 1, 2, 4 or 8. */
    public List<Board> symmetries() {
        TreeSet<Board> images = new TreeSet<>();
        addMirrorImages(images);
        transposed().ifPresent(board -> board.addMirrorImages(images));
        return List.copyOf(images);
    }

    /** Whether this is the least of its {@link #symmetries}, and so stands for them. */
    public boolean isCanonical() {
        return 2 * columns[0] < size() && equals(symmetries().get(0));
    }

    private void addMirrorImages(Set<Board> images) {
        int last = size() - 1;
        for (int mirrors = 0; mirrors < 4; mirrors++) {
            int[] image = new int[size()];
            for (int row = 0; row <= last; row++) {
                image[mirrors / 2 == 0 ? row : last - row] = mirrors % 2 == 0 ? columns[row] : last - columns[row];
            }
            images.add(new Board(image));
        }
    }

    @Override
    public int compareTo(Board other) {
        return Arrays.compare(columns, other.columns);
    }

    @Override
    @SuppressWarnings("exports") // users need not have JSpecify
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && Arrays.equals(columns, board.columns);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(columns);
    }

    /** The list, such as {@code [1, 3, 0, 2]}. */
    @Override
    public String toString() {
        return Arrays.toString(columns);
    }

    private final class Squares extends AbstractList<Square> implements RandomAccess {
        @Override
        public Square get(int row) {
            return new Square(row, columns[row]);
        }

        @Override
        public int size() {
            return columns.length;
        }
    }
}
