package nqueens.internal.threads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicInteger;
import nqueens.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class WorkersTest {
    @Test
    void theDeadlineHoldsHoweverQuickEachJobIs() {
        assertThat(new Workers(0).run(1, () -> {}, () -> {})).isEqualTo(Outcome.TIME_LIMIT);
        assertThat(new Workers(Long.MAX_VALUE).run(3, () -> {}, () -> {})).isEqualTo(Outcome.SOLVED);
    }

    @Test
    @Timeout(60)
    void oneFailureStopsTheOthersAndIsThrown() {
        AtomicInteger begun = new AtomicInteger();
        Runnable job = () -> {
            if (begun.incrementAndGet() == 3) {
                throw new ArithmeticException();
            }
            while (true) {
                Workers.stopIfAsked();
            }
        };
        assertThatThrownBy(() -> new Workers(Long.MAX_VALUE).run(3, job, () -> {}))
                .isInstanceOf(ArithmeticException.class);
    }
}
