package nqueens.count.internal.scheme;

import java.util.List;
import nqueens.BadInputException;
import nqueens.Puzzle;
import nqueens.count.internal.scheme.bitboard.BitboardScheme;
import nqueens.count.internal.scheme.coloursplit.ColourSplitScheme;
import nqueens.count.internal.scheme.necklace.NecklaceScheme;
import nqueens.count.internal.scheme.puzzle.PuzzleSplitScheme;
import nqueens.count.internal.task.Scheme;
import nqueens.count.internal.terms.Workload;
import nqueens.internal.bitboard.BitboardSearch;
import nqueens.internal.bitboard.RowMasks;
import nqueens.search.SeededRandom;

/** The one list of schemes. */
public final class Schemes {
    /** These count only the plain board. */
    public static final List<String> PLAIN = List.of(ColourSplitScheme.NAME, NecklaceScheme.NAME);

    public static final List<String> NAMES =
            List.of(ColourSplitScheme.NAME, NecklaceScheme.NAME, PuzzleSplitScheme.NAME, BitboardScheme.NAME);

    public static final String ANY = "auto";
    private static final String SPLIT = "colour-split";
    public static final String SEARCH = "bitboard";
    public static final List<String> ALGORITHMS = List.of(ANY, SPLIT, SEARCH);

    /** Below this size the count is over before the JIT has compiled the larger scheme's code. */
    private static final int LEAST_FOR_NECKLACES = 20;

    private static final int DIVES = 1000;

    /** In the search's units of work: what the colour split spends on warming up, and on a unit of its own model. */
    private static final double SPLIT_WARM_UP = 3e8;

    private static final double SPLIT_UNIT = 0.06;

    /**
     * Added to that for each fixed queen. Fixed queens leave groups empty, and the model ignores what empty groups
     * cost.
     */
    private static final double SPLIT_UNIT_FOR_A_QUEEN = 0.025;

    private Schemes() {}

    public static String algorithmOf(String name) {
        return isSearch(name) ? SEARCH : SPLIT;
    }

    /** Whether it searches, and so runs no kernel. */
    public static boolean isSearch(String name) {
        return name.equals(BitboardScheme.NAME);
    }

    /** One of {@link #PLAIN}. */
    public static Scheme named(String name, int n) {
        return switch (name) {
            case ColourSplitScheme.NAME -> new ColourSplitScheme(n);
            case NecklaceScheme.NAME -> new NecklaceScheme(n);
            default -> throw new IllegalArgumentException(name);
        };
    }

    /** A scheme that cannot count the puzzle is refused. */
    public static Scheme named(String name, Puzzle puzzle) {
        if (isSearch(name)) {
            requireFewRows(puzzle, SEARCH);
            return new BitboardScheme(puzzle);
        }
        BadInputException.requireSize(puzzle.size(), Scheme.MAX_SIZE, SPLIT);
        if (name.equals(PuzzleSplitScheme.NAME)) {
            return new PuzzleSplitScheme(puzzle);
        }
        if (!puzzle.isPlain()) {
            throw new BadInputException("the scheme " + name + " counts only the plain board; a puzzle takes "
                    + PuzzleSplitScheme.NAME + " or " + BitboardScheme.NAME);
        }
        return named(name, puzzle.size());
    }

    public static void requireFewRows(Puzzle puzzle, String counter) {
        if (!RowMasks.fits(puzzle)) {
            throw new BadInputException("the puzzle has "
                    + (puzzle.size() - puzzle.queens().size()) + " empty rows, but " + counter + " takes at most "
                    + RowMasks.MOST_ROWS);
        }
    }

    /** For one thread of any scheme that could take a puzzle of this size. The bitboard search needs next to nothing. */
    public static long mostBytesNeeded(int n) {
        return n > Scheme.MAX_SIZE ? 0 : Workload.bytesNeeded(n, 1);
    }

    public static Scheme fastest(int n) {
        return n < LEAST_FOR_NECKLACES ? new ColourSplitScheme(n) : new NecklaceScheme(n);
    }

    /** It reads no clock, so that every part of a count, on any machine, makes the same choice. */
    public static Scheme fastest(Puzzle puzzle, String algorithm) {
        if (puzzle.isPlain() && !algorithm.equals(SEARCH)) {
            return fastest(puzzle.size());
        }
        if (!algorithm.equals(ANY)) {
            return named(algorithm.equals(SEARCH) ? BitboardScheme.NAME : PuzzleSplitScheme.NAME, puzzle);
        }
        if (puzzle.size() <= Scheme.MAX_SIZE) {
            double search =
                    new BitboardSearch(new RowMasks(puzzle)).guessWork(new int[0], DIVES, new SeededRandom(0)::nextInt);
            if (search > SPLIT_WARM_UP) {
                PuzzleSplitScheme split = new PuzzleSplitScheme(puzzle);
                double unit =
                        SPLIT_UNIT + SPLIT_UNIT_FOR_A_QUEEN * puzzle.queens().size();
                if (search > SPLIT_WARM_UP + unit * split.totalWork()) {
                    return split;
                }
            }
        }
        return new BitboardScheme(puzzle);
    }
}
