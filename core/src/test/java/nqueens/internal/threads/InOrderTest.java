package nqueens.internal.threads;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InOrderTest {
    @Test
    void jobsThatEachNeedTheWholeHeapRunOneAtATime() {
        AtomicInteger running = new AtomicInteger();
        try (Stream<Integer> together = InOrder.map(IntStream.range(0, 20).boxed(), 4, job -> Long.MAX_VALUE, job -> {
            running.incrementAndGet();
            LockSupport.parkNanos(2_000_000);
            return running.getAndDecrement();
        })) {
            assertThat(together).hasSize(20).containsOnly(1);
        }
    }
}
