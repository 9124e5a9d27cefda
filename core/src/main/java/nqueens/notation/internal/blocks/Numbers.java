package nqueens.notation.internal.blocks;

import java.util.Arrays;
import java.util.stream.IntStream;
import nqueens.Board;
import nqueens.NotEnoughMemoryException;
import nqueens.notation.internal.lines.Faults;

/** Up to a billion whole numbers, with where the extremes stood. They lie in pieces, so that growing never copies them. */
public final class Numbers {
    private static final int PIECE = 1 << 16;

    /** These pieces, and the board that is made of them. */
    private static final long BYTES_PER_NUMBER = 8;

    private int[][] pieces = {new int[8]};
    private int[] piece = pieces[0];
    private int size;
    private boolean hasZero;
    private final Extreme least = new Extreme(Integer.MAX_VALUE);
    private final Extreme greatest = new Extreme(Integer.MIN_VALUE);

    private static final class Extreme {
        private int value;
        private long line;
        private int item;

        Extreme(int value) {
            this.value = value;
        }

        void set(int newValue, long newLine, int newItem) {
            value = newValue;
            line = newLine;
            item = newItem;
        }
    }

    public static Numbers of(IntStream values, long line) {
        Numbers numbers = new Numbers();
        values.forEach(value -> numbers.add(value, line));
        return numbers;
    }

    void add(int value, long line) {
        if (size > 0 && (size & (piece.length - 1)) == 0) {
            grow(line);
        }
        piece[size++ % PIECE] = value;
        hasZero |= value == 0;
        if (value < least.value) {
            least.set(value, line, size);
        }
        if (value > greatest.value) {
            greatest.set(value, line, size);
        }
    }

    void addAll(Numbers more, long line) {
        for (int i = 0; i < more.size; i++) {
            add(more.get(i), line);
        }
    }

    /** A list that the heap cannot hold is still counted to its end, so that the refusal can name its size. */
    private void grow(long line) {
        if (size > Board.MAX_SIZE) {
            throw Faults.at(line, "the list goes on past " + Board.MAX_SIZE + " numbers, the most that a board has");
        } else if (size < PIECE) {
            piece = Arrays.copyOf(piece, 2 * size);
        } else if (BYTES_PER_NUMBER * size < Runtime.getRuntime().maxMemory()) {
            piece = new int[PIECE];
        }
        pieces = size / PIECE < pieces.length ? pieces : Arrays.copyOf(pieces, 2 * pieces.length);
        pieces[size / PIECE] = piece;
    }

    /** To be called when a list that may be long has ended. */
    Numbers requireRoom() {
        if (size > PIECE) {
            NotEnoughMemoryException.require(BYTES_PER_NUMBER * size, "a list of " + size + " numbers");
        }
        return this;
    }

    public int size() {
        return size;
    }

    public int get(int index) {
        return pieces[index / PIECE][index % PIECE];
    }

    public IntStream stream() {
        return IntStream.range(0, size).map(this::get);
    }

    /** The numbers from one index up to another. */
    public Numbers slice(int from, int to) {
        return of(IntStream.range(from, to).map(this::get), greatest.line);
    }

    public int least() {
        return least.value;
    }

    public int greatest() {
        return greatest.value;
    }

    public boolean hasZero() {
        return hasZero;
    }

    /** Refuses a number outside a range, saying where it stood. */
    public void requireWithin(int from, int to, String expected) {
        Extreme stray = greatest.value > to ? greatest : least;
        if (size > 0 && (stray.value > to || stray.value < from)) {
            throw Faults.atItem(stray.line, stray.item, "found " + stray.value + "; expected " + expected);
        }
    }
}
