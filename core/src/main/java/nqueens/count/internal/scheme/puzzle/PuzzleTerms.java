package nqueens.count.internal.scheme.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.count.internal.geometry.Sets;
import nqueens.count.internal.geometry.Spread;
import nqueens.internal.puzzle.Candidates;

/**
 * The terms (Re, Ro, Ce, Co) of a puzzle in which Re has a given size. No symmetry helps, but a line with no open square
 * of one colour must go to the other, so each fixed queen halves the row sets and the column sets.
 *
 * <p><b>Frozen:</b> stored checkpoints number their tasks by these sets.
 */
final class PuzzleTerms {
    /** Both ascend. */
    final int[] evenRowSets;

    final int[] oddRowSets;
    final PuzzleColour black;
    final PuzzleColour white;

    private final int n;
    private final double cells;

    /** The sub-boards come in the order: black on even rows, black on odd rows, and likewise white. */
    private PuzzleTerms(Quarter[] quarters, int[] re, int[] ro, int[] ce, int[] co) {
        n = quarters[0].board().n();
        evenRowSets = re;
        oddRowSets = ro;
        cells = (double) ce.length * co.length;
        black = new PuzzleColour(quarters[0], ce, quarters[1], co);
        white = new PuzzleColour(
                quarters[2], Sets.complements(co, n / 2), quarters[3], Sets.complements(ce, (n + 1) / 2));
    }

    /** The classes that have any term, smallest Re first. */
    static List<PuzzleTerms> of(Puzzle puzzle) {
        int[] open = openSquares(puzzle);
        int fixed =
                puzzle.queens().stream().mapToInt(queen -> 1 << queen.column()).reduce(0, (some, one) -> some | one);
        Quarter[] quarters = {
            Quarter.of(open, fixed, 0, 0),
            Quarter.of(open, fixed, 1, 1),
            Quarter.of(open, fixed, 0, 1),
            Quarter.of(open, fixed, 1, 0)
        };
        int evens = (open.length + 1) / 2;
        int odds = open.length / 2;
        List<PuzzleTerms> classes = new ArrayList<>();
        for (int oddQueens = 0; oddQueens <= odds; oddQueens++) {
            int evenQueens = oddQueens + evens - odds;
            int[] re = blackSets(evenQueens, evens, quarters[0].usableRows(), quarters[2].usableRows());
            int[] ro = blackSets(oddQueens, odds, quarters[1].usableRows(), quarters[3].usableRows());
            int[] ce = blackSets(evenQueens, evens, quarters[0].usableColumns(), quarters[3].usableColumns());
            int[] co = blackSets(oddQueens, odds, quarters[1].usableColumns(), quarters[2].usableColumns());
            if (re.length > 0 && ro.length > 0 && ce.length > 0 && co.length > 0) {
                classes.add(new PuzzleTerms(quarters, re, ro, ce, co));
            }
        }
        return classes;
    }

    private static int[] openSquares(Puzzle puzzle) {
        int[] open = new int[puzzle.size()];
        if (!Candidates.isContradictory(puzzle)) {
            Candidates candidates = new Candidates(puzzle);
            for (int row : candidates.emptyRows()) {
                for (int column : candidates.columnsOf(row)) {
                    open[row] |= 1 << column;
                }
            }
            for (Square queen : puzzle.queens()) {
                open[queen.row()] = 1 << queen.column();
            }
        }
        return open;
    }

    /** The sets of lines that black can use, and that leave white only lines that it can use. */
    private static int[] blackSets(int size, int lines, int blackUsable, int whiteUsable) {
        return Arrays.stream(Sets.ofSize(size, lines))
                .filter(set -> (set & ~blackUsable) == 0 && (Sets.complement(set, lines) & ~whiteUsable) == 0)
                .toArray();
    }

    int whiteEvenRows(int re) {
        return Sets.complement(re, (n + 1) / 2);
    }

    int whiteOddRows(int ro) {
        return Sets.complement(ro, n / 2);
    }

    /** False if every term of these rows is surely zero. */
    boolean mayCount(int re, int ro) {
        return Spread.allows(n, re, ro) && Spread.allows(n, whiteEvenRows(re), whiteOddRows(ro));
    }

    /** As on a plain board, a term costs about the square root of its pairs. */
    double work(int re, int ro) {
        if (!mayCount(re, ro)) {
            return 0;
        }
        double blackPairs = black.evenGroupSize(re) * black.oddGroupSize(ro);
        double whitePairs = white.evenGroupSize(whiteEvenRows(re)) * white.oddGroupSize(whiteOddRows(ro));
        return cells * (1 + Math.sqrt(blackPairs) + Math.sqrt(whitePairs));
    }
}
