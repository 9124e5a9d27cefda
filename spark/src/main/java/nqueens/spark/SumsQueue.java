package nqueens.spark;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import nqueens.count.Batch;
import org.apache.spark.util.AccumulatorV2;

/** Carries sums to the driver. Spark merges each task's copy into the driver's, once, as soon as that task succeeds. */
final class SumsQueue extends AccumulatorV2<Batch.Sums, BlockingQueue<Batch.Sums>> {
    private static final long serialVersionUID = 1;

    private final LinkedBlockingQueue<Batch.Sums> sums = new LinkedBlockingQueue<>();

    @Override
    public void add(Batch.Sums more) {
        sums.add(more);
    }

    @Override
    public void merge(AccumulatorV2<Batch.Sums, BlockingQueue<Batch.Sums>> other) {
        sums.addAll(other.value());
    }

    @Override
    public BlockingQueue<Batch.Sums> value() {
        return sums;
    }

    @Override
    public boolean isZero() {
        return sums.isEmpty();
    }

    @Override
    public void reset() {
        sums.clear();
    }

    @Override
    public SumsQueue copy() {
        SumsQueue copy = new SumsQueue();
        copy.merge(this);
        return copy;
    }
}
