package nqueens.notation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.NotEnoughMemoryException;

/** The numbers of one list, gathered in pieces so that growing never copies them, with where the extremes stood. */
final class Numbers {
    private static final int PIECE = 1 << 16;

    private final List<int[]> full = new ArrayList<>();
    private int[] piece = new int[16];
    private int inPiece;
    private int count;
    int least = Integer.MAX_VALUE;
    int greatest = Integer.MIN_VALUE;
    boolean hasZero;
    private long lineOfLeast;
    private long lineOfGreatest;
    private int itemOfLeast;
    private int itemOfGreatest;

    void add(int value, long line) {
        if (count > Board.MAX_SIZE) {
            throw Line.error(line, "the list goes on past " + Board.MAX_SIZE + " numbers, the most that a board has");
        }
        if (inPiece == PIECE) {
            // A list that the heap cannot hold is still counted to its end, so that the refusal can name its size.
            if (bytesNeeded() < Runtime.getRuntime().maxMemory()) {
                full.add(piece);
                piece = new int[PIECE];
            }
            inPiece = 0;
        } else if (inPiece == piece.length) {
            piece = Arrays.copyOf(piece, 2 * inPiece);
        }
        piece[inPiece++] = value;
        count++;
        hasZero |= value == 0;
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

    /** Call it before {@link #get}. */
    void requireHeap() {
        if (count > PIECE) {
            NotEnoughMemoryException.require(bytesNeeded(), "a list of " + count + " numbers");
        }
    }

    /** These pieces, the board that is made of them, and the head of the text. */
    private long bytesNeeded() {
        return 8L * count + Math.min(20L * count, 3L * Source.HEAD_CHARS);
    }

    int size() {
        return count;
    }

    int get(int index) {
        return (index / PIECE < full.size() ? full.get(index / PIECE) : piece)[index % PIECE];
    }

    /** Refuses a number outside a range, saying where it stood. */
    void requireWithin(int from, int to, String expected) {
        if (greatest > to) {
            throw atGreatest("found " + greatest + "; expected " + expected);
        }
        if (least < from) {
            throw error(lineOfLeast, itemOfLeast, "found " + least + "; expected " + expected);
        }
    }

    BadInputException atGreatest(String what) {
        return error(lineOfGreatest, itemOfGreatest, what);
    }

    private static BadInputException error(long line, int item, String what) {
        return new BadInputException("line " + line + ", item " + item + ": " + what);
    }
}
