package nqueens;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A size, with any fixed queens, blocked squares and excluded diagonals. Plain n-queens is the puzzle with none.
 * Immutable; its memory grows with its constraints, not with n squared.
 *
 * <p>Rising diagonal k holds the squares with row + column = k, and falling diagonal k those with row - column + n - 1
 * = k. Both run from 0 to 2n - 2.
 */
public final class Puzzle {
    private static final long[] NO_SQUARES = {};

    private final int n;
    /** Squares as {@code row * n + column}, ascending. */
    private final long[] queens;

    private final long[] blocked;
    private final BitSet rising;
    private final BitSet falling;

    private Puzzle(int n, long[] queens, long[] blocked, BitSet rising, BitSet falling) {
        this.n = n;
        this.queens = queens;
        this.blocked = blocked;
        this.rising = rising;
        this.falling = falling;
    }

    /** Plain n-queens. */
    public static Puzzle of(int n) {
        BadInputException.requireSize(n, Board.MAX_SIZE, "a board");
        return new Puzzle(n, NO_SQUARES, NO_SQUARES, new BitSet(0), new BitSet(0));
    }

    /** This puzzle with these queens fixed too. They may attack each other; it then has no solution. */
    public Puzzle withQueens(Collection<Square> squares) {
        return new Puzzle(n, union(queens, squares), blocked, rising, falling);
    }

    /** This puzzle with these squares blocked too. A blocked square holds no queen, but stops no attack. */
    public Puzzle withBlocked(Collection<Square> squares) {
        return new Puzzle(n, queens, union(blocked, squares), rising, falling);
    }

    public Puzzle withExcludedRising(int... diagonals) {
        return new Puzzle(n, queens, blocked, union(rising, diagonals), falling);
    }

    public Puzzle withExcludedFalling(int... diagonals) {
        return new Puzzle(n, queens, blocked, rising, union(falling, diagonals));
    }

    public int size() {
        return n;
    }

    /** The fixed queens, in reading order. */
    public List<Square> queens() {
        return squares(queens);
    }

    /** The blocked squares, in reading order. */
    public List<Square> blocked() {
        return squares(blocked);
    }

    public int[] excludedRising() {
        return rising.stream().toArray();
    }

    public int[] excludedFalling() {
        return falling.stream().toArray();
    }

    public boolean isPlain() {
        return queens.length == 0 && !hasClosedSquares();
    }

    /** Whether any square is blocked or any diagonal excluded. */
    public boolean hasClosedSquares() {
        return blocked.length > 0 || !rising.isEmpty() || !falling.isEmpty();
    }

    /** Whether a square is neither blocked nor on an excluded diagonal. */
    public boolean isOpen(int row, int column) {
        return !rising.get(row + column)
                && !falling.get(row - column + n - 1)
                && Arrays.binarySearch(blocked, (long) row * n + column) < 0;
    }

    /** Whether a solution may put this row's queen here: the square is open, and the row has no other fixed queen. */
    public boolean allows(int row, int column) {
        return isPlain() || (isOpen(row, column) && !hasOtherQueen(row, column));
    }

    private boolean hasOtherQueen(int row, int column) {
        int at = Arrays.binarySearch(queens, (long) row * n);
        for (at = at < 0 ? ~at : at; at < queens.length && queens[at] / n == row; at++) {
            if (queens[at] % n != column) {
                return true;
            }
        }
        return false;
    }

    /** Whether a board solves this puzzle. */
    public boolean isSolvedBy(Board board) {
        return board.size() == n
                && (isPlain()
                        || (missingFrom(board.queens()).isEmpty()
                                && closedAmong(board.queens()).isEmpty()))
                && board.isSolution();
    }

    /** The fixed queens that are not among these, which must be in reading order. */
    public List<Square> missingFrom(List<Square> placed) {
        List<Square> missing = new ArrayList<>();
        for (Square queen : queens()) {
            if (Collections.binarySearch(placed, queen) < 0) {
                missing.add(queen);
            }
        }
        return missing;
    }

    /** Those of these squares that are not open. */
    public List<Square> closedAmong(List<Square> placed) {
        List<Square> closed = new ArrayList<>();
        for (Square queen : hasClosedSquares() ? placed : List.<Square>of()) {
            if (!isOpen(queen.row(), queen.column())) {
                closed.add(queen);
            }
        }
        return closed;
    }

    /** The first two fixed queens that attack each other, if any do. */
    public Optional<Attacks.Pair> clash() {
        return queens.length < 2
                ? Optional.empty()
                : Attacks.pairs(n, queens(), 1).stream().findFirst();
    }

    /** The puzzle mirrored in its main diagonal. */
    public Puzzle transposed() {
        return new Puzzle(n, NO_SQUARES, NO_SQUARES, rising, new BitSet(0))
                .withQueens(queens().stream().map(Square::transposed).toList())
                .withBlocked(blocked().stream().map(Square::transposed).toList())
                .withExcludedFalling(falling.stream().map(k -> 2 * n - 2 - k).toArray());
    }

    private long[] union(long[] present, Collection<Square> squares) {
        long[] all = Arrays.copyOf(present, present.length + squares.size());
        int at = present.length;
        for (Square square : squares) {
            if (Math.min(square.row(), square.column()) < 0 || Math.max(square.row(), square.column()) >= n) {
                throw new BadInputException("the square " + square + " is off the board; expected 0 to " + (n - 1));
            }
            all[at++] = (long) square.row() * n + square.column();
        }
        Arrays.sort(all);
        int distinct = 0;
        for (long square : all) {
            if (distinct == 0 || all[distinct - 1] != square) {
                all[distinct++] = square;
            }
        }
        return Arrays.copyOf(all, distinct);
    }

    private BitSet union(BitSet present, int[] diagonals) {
        BitSet all = (BitSet) present.clone();
        for (int diagonal : diagonals) {
            if (diagonal < 0 || diagonal > 2 * n - 2) {
                throw new BadInputException("diagonal " + diagonal + " is off the board; expected 0 to " + (2 * n - 2));
            }
            all.set(diagonal);
        }
        return all;
    }

    private List<Square> squares(long[] squares) {
        return new AbstractList<>() {
            @Override
            public Square get(int i) {
                return new Square((int) (squares[i] / n), (int) (squares[i] % n));
            }

            @Override
            public int size() {
                return squares.length;
            }
        };
    }

    @Override
    @SuppressWarnings("exports") // users need not have JSpecify
    public boolean equals(@Nullable Object other) {
        return other instanceof Puzzle puzzle
                && n == puzzle.n
                && Arrays.equals(queens, puzzle.queens)
                && Arrays.equals(blocked, puzzle.blocked)
                && rising.equals(puzzle.rising)
                && falling.equals(puzzle.falling);
    }

    @Override
    public int hashCode() {
        return Objects.hash(n, Arrays.hashCode(queens), Arrays.hashCode(blocked), rising, falling);
    }

    @Override
    public String toString() {
        return "Puzzle[n=" + n + ", queens=" + queens() + ", blocked=" + blocked() + ", rising=" + rising + ", falling="
                + falling + "]";
    }
}
