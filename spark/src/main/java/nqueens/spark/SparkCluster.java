package nqueens.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.count.Batch;
import nqueens.count.Cluster;
import org.apache.spark.FutureAction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Function1;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/**
 * Runs each batch as a Spark task, and leaves placing, retrying and speculating to Spark. Sums come back one task at a
 * time, so that the driver can save them at once.
 */
record SparkCluster(Session session) implements Cluster {
    /** Spark keeps a few kilobytes for each task of a running job, so a long count is several jobs. */
    private static final int BATCHES_IN_A_JOB = 20_000;
    /** The later job takes up the cores that the earlier one's last tasks leave idle. */
    private static final int JOBS_AT_ONCE = 2;

    private static final long MILLIS_BETWEEN_LOOKS = 20;
    private static final long NANOS_BEFORE_A_HINT = TimeUnit.SECONDS.toNanos(30);

    @Override
    public void run(List<Batch> batches, Consumer<Batch.Sums> done) throws InterruptedException {
        JavaSparkContext context = session.context();
        context.setJobGroup("queens", "Count the solutions", true);
        BlockingQueue<Batch.Sums> results = new LinkedBlockingQueue<>();
        List<FutureAction<BoxedUnit>> jobs = new ArrayList<>();
        long hintAt = System.nanoTime() + NANOS_BEFORE_A_HINT;
        try {
            for (int submitted = 0, received = 0; received < batches.size(); ) {
                if (submitted < batches.size() && submitted - received <= (JOBS_AT_ONCE - 1) * BATCHES_IN_A_JOB) {
                    int end = Math.min(batches.size(), submitted + BATCHES_IN_A_JOB);
                    jobs.add(submit(context, batches.subList(submitted, end), results));
                    submitted = end;
                }
                Batch.Sums sums = results.poll(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS);
                if (sums != null) {
                    done.accept(sums);
                    received++;
                    continue;
                }
                jobs.forEach(SparkCluster::throwIfFailed);
                if (System.nanoTime() - hintAt > 0) {
                    hintIfIdle(context);
                    hintAt += 10 * NANOS_BEFORE_A_HINT;
                }
            }
        } catch (InterruptedException | RuntimeException stopped) {
            if (!context.sc().isStopped()) {
                context.cancelJobGroup("queens");
            }
            throw stopped;
        }
    }

    private static FutureAction<BoxedUnit> submit(
            JavaSparkContext context, List<Batch> batches, BlockingQueue<Batch.Sums> results) {
        JavaRDD<Batch> oneEach = context.parallelize(batches, batches.size());
        List<Object> partitions = IntStream.range(0, batches.size())
                .<Object>mapToObj(Integer::valueOf)
                .toList();
        return context.sc()
                .submitJob(
                        oneEach.rdd(),
                        new RunBatch(),
                        CollectionConverters.asScala(partitions).toSeq(),
                        (partition, sums) -> {
                            results.add(sums);
                            return BoxedUnit.UNIT;
                        },
                        () -> BoxedUnit.UNIT);
    }

    private static void throwIfFailed(FutureAction<BoxedUnit> job) {
        if (job.isCompleted() && job.value().get().isFailure()) {
            Throwable failure = job.value().get().failed().get();
            String all = String.valueOf(failure.getMessage());
            throw new Failure("the Spark job failed: " + Session.reason(failure)
                    + (all.contains("Memory") ? "; give the executors more, with --executor-memory" : ""));
        }
    }

    private void hintIfIdle(JavaSparkContext context) {
        if (Stream.of(context.statusTracker().getExecutorInfos())
                .allMatch(executor -> executor.numRunningTasks() == 0)) {
            session.note(
                    "still waiting for executors; check that the cluster has the cores and memory that the job asks for");
        }
    }

    private static final class RunBatch
            implements Function1<scala.collection.Iterator<Batch>, Batch.Sums>, Serializable {
        private static final long serialVersionUID = 1;

        @Override
        public Batch.Sums apply(scala.collection.Iterator<Batch> partition) {
            return partition.next().run();
        }
    }
}
