package nqueens.search.internal.cover;

import java.util.function.LongConsumer;
import nqueens.Puzzle;
import nqueens.internal.bitboard.BitboardSearch;
import nqueens.internal.bitboard.RowMasks;
import org.jspecify.annotations.Nullable;

/**
 * A faster search that takes turns with a seeded one, and tries only to prove that there is no solution. If it finds
 * one it retires, so a seed still gives the board that it gave in every release.
 */
public final class Refuter {
    /** A puzzle that is settled within so many dead ends is left to the seeded search, with its whole trace. */
    private static final int DEAD_ENDS_BETWEEN_TURNS = 200;

    /** The work of one turn, for each row. It is about six times what the seeded search spends between two turns. */
    private static final long WORK_FOR_A_ROW = 70_000;

    private static final int SLICES = 16;

    private final Puzzle puzzle;
    private final LongConsumer work;
    private @Nullable BitboardSearch search;
    private long deadEnds;

    /** It tells {@code work} how much it does, so that a run can end meanwhile. */
    public Refuter(Puzzle puzzle, LongConsumer work) {
        this.puzzle = puzzle;
        this.work = work;
    }

    /** Call it at each dead end. Returns true once it has proved that there is no solution. */
    public boolean refutes() {
        if (++deadEnds % DEAD_ENDS_BETWEEN_TURNS != 0 || !RowMasks.fits(puzzle)) {
            return false;
        }
        if (search == null) {
            search = new BitboardSearch(new RowMasks(puzzle));
            search.start();
        }
        long slice = WORK_FOR_A_ROW * (puzzle.size() - puzzle.queens().size()) / SLICES;
        for (int i = 0; i < SLICES && search.solutions() == 0; i++) {
            if (search.advanceToSolution(slice)) {
                return search.solutions() == 0;
            }
            work.accept(slice);
        }
        return false;
    }
}
