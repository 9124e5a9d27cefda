package nqueens.internal.bitboard;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nqueens.Oracle;
import nqueens.Puzzle;
import nqueens.search.RandomPuzzles;
import org.junit.jupiter.api.Test;

class EndgameTest {
    @Test
    void theEmptyChessboardUsesEveryBit() {
        RowMasks board = new RowMasks(Puzzle.of(8));
        int[] rows = new int[9 << RowMasks.ROW_SHIFT];
        long[] masks = new long[rows.length];
        for (int row = 0; row < 8; row++) {
            rows[(8 << RowMasks.ROW_SHIFT) + row] = row;
            masks[(8 << RowMasks.ROW_SHIFT) + row] = 0xff;
        }
        Endgame endgame = new Endgame(board);
        assertThat(endgame.count(rows, masks, 8)).isEqualTo(92);
        assertThat(endgame.count(rows, masks, 8)).isEqualTo(92);
    }

    /** A count in parts leaves each task too few rows for an endgame, at the sizes that the oracle reaches. */
    @Property(seed = "18", tries = 60)
    void aWholeSearchAgreesWithTheOracle(
            @ForAll @IntRange(min = 10, max = 12) int rows,
            @ForAll @IntRange(max = 4) int queens,
            @ForAll @IntRange(max = 3) int tenthsBlocked,
            @ForAll @IntRange(max = 3) int diagonals,
            @ForAll long seed) {
        Puzzle puzzle = RandomPuzzles.generate(rows + queens, queens, tenthsBlocked / 10.0, diagonals, seed);
        BitboardSearch search = new BitboardSearch(new RowMasks(puzzle));
        search.start();
        assertThat(search.advance(Integer.MAX_VALUE)).isTrue();
        assertThat(search.solutions()).isEqualTo(Oracle.solutions(puzzle).size());
    }
}
