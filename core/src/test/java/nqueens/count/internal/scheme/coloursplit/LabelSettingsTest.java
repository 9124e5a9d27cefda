package nqueens.count.internal.scheme.coloursplit;

import static nqueens.count.internal.scheme.coloursplit.NaiveScheme.lines;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import nqueens.count.Kernel;
import nqueens.count.internal.geometry.Sets;
import nqueens.count.internal.kernel.VectorLoops;
import nqueens.count.internal.sweep.Sweeper;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From n = 20 each size or two has more and longer labels, which no whole count in the tests reaches. */
class LabelSettingsTest {
    @ParameterizedTest
    @CsvSource({
        "20, 0, 5, 5",
        "20, 0, 6, 6",
        "21, 0, 7, 6",
        "21, 1, 6, 6",
        "22, 0, 7, 7",
        "22, 1, 5, 5",
        "23, 1, 7, 7",
        "24, 0, 7, 7"
    })
    void aWholeTallyMatchesASlowCountWhereverItIsSampled(int n, int colour, int evenQueens, int oddQueens) {
        SplittableRandom random = new SplittableRandom(n);
        int[] onEven = Sets.ofSize(evenQueens, (n + 1 - colour) / 2);
        int[] onOdd = Sets.ofSize(oddQueens, (n + colour) / 2);
        int rows = lines(spread(evenQueens, (n + 1) / 2), spread(oddQueens, n / 2));
        Sweeper sweeper = new Sweeper(VectorLoops.create(Kernel.best() == Kernel.POPCOUNT));
        long[][] counts = PlainSweep.counts(n, colour, rows, onEven, onOdd, sweeper);
        long sampled = 0;
        for (int sample = 0; sample < 100; sample++) {
            int even = random.nextInt(onEven.length);
            int odd = random.nextInt(onOdd.length);
            int columns = colour == 0 ? lines(onEven[even], onOdd[odd]) : lines(onOdd[odd], onEven[even]);
            assertThat(counts[even][odd]).isEqualTo(NaiveScheme.placements(n, colour, rows, columns));
            sampled += counts[even][odd];
        }
        assertThat(sampled).isGreaterThan(100);
    }

    /** Lines from edge to edge, which leave many pairs in peace. */
    private static int spread(int size, int width) {
        int set = 0;
        for (int i = 0; i < size; i++) {
            set |= 1 << (i * (width - 1) / (size - 1));
        }
        return set;
    }
}
