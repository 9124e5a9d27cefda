package nqueens.cli;

import java.util.List;
import java.util.stream.Stream;
import nqueens.cli.command.CountCommand;
import nqueens.cli.output.Console;
import nqueens.count.Cluster;

/** The {@code count} command, with its flags and reports, for a program that brings its own cluster. */
public final class ClusterCount {
    private ClusterCount() {}

    /** Returns the exit status. */
    public static int run(List<String> args, Cluster cluster) {
        try (Signals signals = new Signals()) {
            signals.listen();
            return new Cli(Console.ofProcess(), name -> new CountCommand(cluster))
                    .run(Stream.concat(Stream.of("count"), args.stream()).toArray(String[]::new));
        }
    }
}
