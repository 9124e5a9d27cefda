package nqueens.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds an estimate to the true cost of its count. The clock counts operations, so the machine plays no part. */
class EstimatorTest {
    /** So long that the little real time that a strip measures for itself is lost beside it. */
    private static final long NANOS_PER_OPERATION = 10_000_000;

    private final ThreadLocal<AtomicLong> nanos = ThreadLocal.withInitial(AtomicLong::new);

    @ParameterizedTest
    @CsvSource({"15, 1, 1", "16, 1, 1", "16, 4, 1", "16, 1, 3"})
    void anEstimateIsNearTheTrueCost(int n, int threads, int parts) {
        Scheme scheme = new Scheme(n);
        int[] tasks = new Ledger(scheme).missing(1, parts);
        TaskCounter counter = new TaskCounter(new TaskCounter.Shelf(), countingJoin());
        Arrays.stream(tasks).forEach(task -> counter.sum(scheme.task(task)));
        long cost = nanos.get().get();

        Estimate estimate = new Estimator(scheme, tasks, threads, Kernel.SCALAR, 1)
                .estimate(cost / threads, this::countingJoin, () -> nanos.get().get());
        assertThat(estimate.time().toNanos()).isCloseTo(cost / threads, withinPercentage(15));
        assertThat(Duration.ofNanos(cost / threads)).isBetween(estimate.low(), estimate.high());
        assertThat(estimate.coreHours()).isCloseTo(cost / 3600e9, withinPercentage(15));
    }

    private Join countingJoin() {
        Loops real = new ScalarLoops();
        Loops counting = new Loops(real.lanes, real.table) {
            @Override
            void fillTable(long[] links) {}

            @Override
            void meet(long[] entries, int from, int to) {
                nanos.get().addAndGet((to - from) * NANOS_PER_OPERATION);
            }

            @Override
            long addRuns(int[] groupOfRun, int from, int to, int[] rowOfGroup, long[] cells, int block) {
                return 0;
            }

            @Override
            long joinTiles(long[] left, int leftTile, long[] right, int rightTile) {
                return 0;
            }
        };
        return new Join(counting, Tally.CARRY_AT, Arena.MOST_KEPT);
    }
}
