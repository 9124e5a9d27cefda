package nqueens.spark;

import java.util.List;
import nqueens.cli.ClusterCount;
import nqueens.count.Cluster;

/** {@code queens count}, with its tasks on the cluster. */
final class CountJob {
    private CountJob() {}

    /**
     * In the cluster deploy mode, YARN marks a driver as failed if it calls {@code System.exit}, even with 0, or never
     * connects. So there a success connects and returns, and a failure throws.
     */
    static void run(String[] args) throws InterruptedException {
        boolean named = args.length > 0 && args[0].equals("count");
        Session session = new Session(System.err::println);
        int status = ClusterCount.run(List.of(args).subList(named ? 1 : 0, args.length), new SparkCluster(session));
        if (!Session.isInClusterMode()) {
            try {
                session.close();
            } finally {
                System.exit(status);
            }
        }
        try {
            if (status != 0) {
                throw new Cluster.Failure("queens count ended with status " + status + "; the driver's log says why");
            }
            session.context();
        } finally {
            session.close();
        }
    }
}
