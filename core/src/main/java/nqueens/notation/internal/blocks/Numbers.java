package nqueens.notation.internal.blocks;

import java.util.Arrays;
import java.util.stream.IntStream;
import nqueens.Board;
import nqueens.NotEnoughMemoryException;
import nqueens.notation.internal.lines.Faults;

/** Up to a billion whole numbers, with where the extremes stood. They lie in pieces, so that growing never copies them. */
public final class Numbers {
    /** With its header a piece just fills a 4 MB region of the heap, so the collector never copies it. */
    private static final int PIECE = (1 << 20) - 16;

    /** These pieces, and the board that is made of them. */
    private static final long BYTES_PER_NUMBER = 8;

    private int[][] pieces = {new int[8]};
    private int[] piece = pieces[0];
    private int size;
    private int sizeOfPiece;
    private boolean hasZero;
    private int least = Integer.MAX_VALUE;
    private int greatest = Integer.MIN_VALUE;
    private long lineOfLeast;
    private long lineOfGreatest;

    public static Numbers of(IntStream values, long line) {
        Numbers numbers = new Numbers();
        values.forEach(value -> numbers.add(value, line));
        return numbers;
    }

    void add(int value, long line) {
        if (sizeOfPiece == piece.length) {
            grow(line);
        }
        piece[sizeOfPiece++] = value;
        size++;
        hasZero |= value == 0;
        if (value < least) {
            least = value;
            lineOfLeast = line;
        }
        if (value > greatest) {
            greatest = value;
            lineOfGreatest = line;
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
            piece = Arrays.copyOf(piece, Math.min(2 * size, PIECE));
        } else if (BYTES_PER_NUMBER * size < Runtime.getRuntime().maxMemory()) {
            piece = new int[PIECE];
        }
        pieces = size / PIECE < pieces.length ? pieces : Arrays.copyOf(pieces, 2 * pieces.length);
        pieces[size / PIECE] = piece;
        sizeOfPiece = size % PIECE;
    }

    /** To be called when a list that may be long has ended. */
    Numbers requireRoom() {
        if (size > PIECE / 16) {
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

    public int countAbove(int bound) {
        int count = 0;
        for (int i = 0; i < size && greatest > bound; i++) {
            count += get(i) > bound ? 1 : 0;
        }
        return count;
    }

    /** The numbers from one index up to another. */
    public Numbers slice(int from, int to) {
        return of(IntStream.range(from, to).map(this::get), lineOfGreatest);
    }

    public int least() {
        return least;
    }

    public int greatest() {
        return greatest;
    }

    public boolean hasZero() {
        return hasZero;
    }

    /** Refuses a number outside a range, saying where it stood. */
    public void requireWithin(int from, int to, String expected) {
        int stray = greatest > to ? greatest : least;
        if (size > 0 && (stray > to || stray < from)) {
            long item = 1 + stream().takeWhile(number -> number != stray).count();
            throw Faults.atItem(
                    greatest > to ? lineOfGreatest : lineOfLeast, item, "found " + stray + "; expected " + expected);
        }
    }
}
