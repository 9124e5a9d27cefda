package nqueens.count.internal.sparse;

import static nqueens.count.internal.scheme.coloursplit.NaiveScheme.lines;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import nqueens.count.Kernel;
import nqueens.count.internal.geometry.SubBoard;
import nqueens.count.internal.kernel.Loops;
import nqueens.count.internal.kernel.ScalarLoops;
import nqueens.count.internal.kernel.VectorLoops;
import nqueens.count.internal.scheme.coloursplit.NaiveScheme;
import nqueens.count.internal.sweep.Labels;
import nqueens.count.internal.sweep.Placements;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeJoinTest {
    private static final int ROW_SETS = 2;

    /** Odd and even numbers of queens, and more than the eight that fit in four couples. */
    @ParameterizedTest
    @CsvSource({
        "9, 0, 2, 1, 3",
        "16, 0, 5, 5, 12",
        "21, 1, 7, 7, 8",
        "23, 0, 8, 7, 5",
        "27, 0, 9, 8, 2",
        "28, 0, 9, 9, 2"
    })
    void aJoinAddsAValueForEachPeacefulPair(int n, int colour, int queens, int partnerQueens, int groups) {
        SplittableRandom random = new SplittableRandom(n);
        SubBoard board = new SubBoard(n, 0, colour);
        SubBoard partner = board.partner();
        int[] rowSets = wideSets(ROW_SETS, queens, board.rows(), random);
        int[] columnSets = wideSets(groups, queens, board.columns(), random);
        int partnerRows = wideSets(1, partnerQueens, partner.rows(), random)[0];
        int[] partnerSets = wideSets(groups, partnerQueens, partner.columns(), random);
        int[] values =
                random.ints((long) groups * ROW_SETS * groups, 1, 300_000).toArray();

        long expected = 0;
        int next = 0;
        for (int partnerSet : partnerSets) {
            for (int rowSet : rowSets) {
                for (int set : columnSets) {
                    int columns = colour == 0 ? lines(set, partnerSet) : lines(partnerSet, set);
                    expected += values[next++] * NaiveScheme.placements(n, colour, lines(rowSet, partnerRows), columns);
                }
            }
        }
        Labels labels = new Labels(board, queens, partnerQueens);
        List<Placements> placements = IntStream.of(rowSets)
                .mapToObj(rows -> new Placements(board, rows, columnSets, groups, labels))
                .toList();
        for (Loops loops : List.of(new ScalarLoops(), VectorLoops.create(Kernel.best() == Kernel.POPCOUNT))) {
            DiagonalTree tree = new DiagonalTree(board, placements, partnerQueens, loops.lanes);
            Placements partners = new Placements(partner, partnerRows, partnerSets, groups, labels);
            assertThat(TreeJoin.sum(tree, partner, partners, values, new TreeJoin.Scratch(loops)))
                    .isPositive()
                    .isEqualTo(expected);
        }
    }

    /** Sets that reach both edges if they are large, as few pairs survive on the others. */
    private static int[] wideSets(int count, int size, int width, SplittableRandom random) {
        int edges = size > 4 ? 1 | 1 << (width - 1) : 0;
        return random.ints(0, 1 << width)
                .map(set -> set | edges)
                .filter(set -> Integer.bitCount(set) == size)
                .distinct()
                .limit(count)
                .toArray();
    }

    /** Values past the first 2^16, and more requests than a bucket holds. */
    @ParameterizedTest
    @CsvSource({"1, 100000", "200000, 300000"})
    void lookupsAddUpWhateverTheirOrder(int size, int requests) {
        SplittableRandom random = new SplittableRandom(size);
        int[] table = random.ints(size, 1, Integer.MAX_VALUE).toArray();
        int[] indexes = random.ints(requests, 0, size).toArray();
        Lookups lookups = new Lookups();
        lookups.begin(table);
        IntStream.of(indexes).forEach(lookups::add);
        assertThat(lookups.sum())
                .isEqualTo(
                        IntStream.of(indexes).mapToLong(index -> table[index]).sum());
    }
}
