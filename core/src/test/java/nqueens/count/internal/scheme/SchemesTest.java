package nqueens.count.internal.scheme;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import nqueens.count.internal.checkpoint.Ledger;
import nqueens.count.internal.task.Scheme;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemesTest {
    /** A task of the necklaces is larger, so ten parts of them cannot be as even. */
    @ParameterizedTest
    @CsvSource({"colour-split-1, 1.1", "necklace-1, 1.3"})
    void partsAreBalanced(String name, double mostRatio) {
        Scheme scheme = Schemes.named(name, 24);
        Ledger ledger = new Ledger(scheme);
        double[] work = IntStream.rangeClosed(1, 10)
                .mapToDouble(part ->
                        Arrays.stream(scheme.work(ledger.missing(part, 10))).sum())
                .sorted()
                .toArray();
        assertThat(work[9] / work[0]).isLessThan(mostRatio);
    }
}
