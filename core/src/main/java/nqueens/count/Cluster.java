package nqueens.count;

import java.util.List;
import java.util.function.Consumer;

/** Other machines that count for this one; see {@link ColourSplit#cluster}. The Spark job is one. */
@FunctionalInterface
public interface Cluster {
    /**
     * Has every batch run, in about this order, and returns when all have. A batch may be run more than once.
     *
     * @param done takes what each run returned, on any thread
     * @throws InterruptedException if the thread is interrupted, which asks for the batches to be given up
     */
    void run(List<Batch> batches, Consumer<Batch.Sums> done) throws InterruptedException;

    /** The cluster could not be reached, or could not finish. The message is for the user. */
    final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        /** A failure with this message. */
        public Failure(String message) {
            super(message);
        }
    }
}
