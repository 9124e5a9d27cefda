package nqueens.estimate;

import nqueens.internal.bitboard.BitboardSearch;
import nqueens.internal.bitboard.RowMasks;
import nqueens.internal.threads.Workers;
import nqueens.search.SeededRandom;

/**
 * {@link KnuthsProbe} for solutions, on a far better tree. It follows one random path of the bitboard search, counts the
 * solutions below it exactly once few rows are left, and divides by the path's chance.
 */
final class Probes implements Method<Guesses> {
    /**
     * The last rows are counted exactly. With fewer of them most paths find no solution, and with more a path takes too
     * long.
     */
    private static final int MOST_ROWS_COUNTED = 9;

    private final BitboardSearch search;
    private final int rowsCounted;

    Probes(RowMasks board) {
        search = BitboardSearch.forDiving(board);
        rowsCounted = Math.min(MOST_ROWS_COUNTED, board.rows / 2);
    }

    @Override
    public int blockSize() {
        return 1000;
    }

    @Override
    public Guesses draw(long block, int samples, SeededRandom random) {
        Guesses guesses = new Guesses();
        for (int i = 0; i < samples; i++) {
            Workers.stopIfAsked();
            search.start();
            double paths = search.dive(rowsCounted, random::nextInt);
            search.advance(Integer.MAX_VALUE);
            guesses.add(StrictMath.log(paths * search.solutions()));
        }
        return guesses;
    }
}
