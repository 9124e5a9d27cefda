package nqueens.spark;

import java.util.stream.Stream;
import nqueens.cli.Main;

/** What {@code spark-submit} runs: {@code queens count}, with its tasks on the cluster. */
public final class Driver {
    private Driver() {}

    public static void main(String[] args) {
        boolean named = args.length > 0 && args[0].equals("count");
        Session session = new Session(System.err::println);
        Main.run(
                Stream.concat(Stream.of("count"), Stream.of(args).skip(named ? 1 : 0))
                        .toArray(String[]::new),
                new SparkCluster(session),
                session::close);
    }
}
