package nqueens.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import nqueens.count.internal.scheme.Schemes;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.task.Scheme;
import nqueens.count.internal.task.TaskCounter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class CounterPoolTest {
    /** With room for one thread, a place that was lost would make the second count wait for ever. */
    @Test
    @Timeout(60)
    void aCounterThatCannotBeMadeFreesItsPlace() {
        Scheme real = Schemes.fastest(8);
        AtomicBoolean hasFailed = new AtomicBoolean();
        Function<Sweeper, TaskCounter> failingOnce = sweeper -> {
            if (!hasFailed.getAndSet(true)) {
                throw new OutOfMemoryError();
            }
            return real.counters().apply(sweeper);
        };
        Scheme forOneThread = (Scheme) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Scheme.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "counters" -> failingOnce;
                    case "threadsThatFit" -> 1;
                    default -> method.invoke(real, arguments);
                });
        CounterPool pool = new CounterPool(forOneThread, Kernel.SCALAR);
        assertThatThrownBy(() -> pool.count(new int[] {0})).isInstanceOf(OutOfMemoryError.class);
        assertThat(pool.count(new int[] {0})).hasSize(1);
    }
}
