package nqueens.notation.internal.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.Board;
import nqueens.NotEnoughMemoryException;

/** The numbers of one list, gathered in pieces so that growing never copies them, with where the extremes stood. */
public final class Numbers {
    private static final int PIECE = 1 << 16;

    /** These pieces, and the board that is made of them. */
    private static final long BYTES_PER_NUMBER = 8;

    private final List<int[]> full = new ArrayList<>();
    private int[] piece = new int[16];
    private int inPiece;
    private int count;
    private int least = Integer.MAX_VALUE;
    private int greatest = Integer.MIN_VALUE;
    private int indexOfZero = -1;
    private long lineOfLeast;
    private long lineOfGreatest;
    private int itemOfLeast;
    private int itemOfGreatest;

    public void add(int value, long line) {
        if (count > Board.MAX_SIZE) {
            throw Misfit.at(line, "the list goes on past " + Board.MAX_SIZE + " numbers, the most that a board has");
        }
        if (inPiece == PIECE) {
            // A list that the heap cannot hold is still counted to its end, so that the refusal can name its size.
            if (BYTES_PER_NUMBER * count < Runtime.getRuntime().maxMemory()) {
                full.add(piece);
                piece = new int[PIECE];
            }
            inPiece = 0;
        } else if (inPiece == piece.length) {
            piece = Arrays.copyOf(piece, 2 * inPiece);
        }
        piece[inPiece++] = value;
        indexOfZero = value == 0 ? count : indexOfZero;
        count++;
        if (value < least) {
            least = value;
            lineOfLeast = line;
            itemOfLeast = count;
        }
        if (value > greatest) {
            greatest = value;
            lineOfGreatest = line;
            itemOfGreatest = count;
        }
    }

    /** Call it once the list has ended, before {@link #get}. */
    public Numbers requireHeap() {
        if (count > PIECE) {
            NotEnoughMemoryException.require(BYTES_PER_NUMBER * count, "a list of " + count + " numbers");
        }
        return this;
    }

    public int size() {
        return count;
    }

    public int get(int index) {
        return (index / PIECE < full.size() ? full.get(index / PIECE) : piece)[index % PIECE];
    }

    public IntStream stream() {
        return IntStream.range(0, count).map(this::get);
    }

    /** The numbers from one index up to another. */
    public Numbers slice(int from, int to) {
        Numbers slice = new Numbers();
        IntStream.range(from, to).forEach(index -> slice.add(get(index), lineOfGreatest));
        return slice;
    }

    public int least() {
        return least;
    }

    public int greatest() {
        return greatest;
    }

    public boolean hasZero() {
        return indexOfZero >= 0;
    }

    /** The item, from 1, of a 0. */
    public int itemOfZero() {
        return indexOfZero + 1;
    }

    /** Refuses a number outside a range, saying where it stood. */
    public void requireWithin(int from, int to, String expected) {
        if (greatest > to) {
            throw Misfit.at(lineOfGreatest, itemOfGreatest, "found " + greatest + "; expected " + expected);
        }
        if (least < from) {
            throw Misfit.at(lineOfLeast, itemOfLeast, "found " + least + "; expected " + expected);
        }
    }
}
