package nqueens.cli.command;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import nqueens.BadInputException;
import nqueens.cli.output.Console;
import nqueens.cli.output.Status;
import nqueens.count.Cluster;
import nqueens.internal.files.FileErrors;

/** Hands a count to the user's {@code spark-submit}, whose driver then prints in this command's place. */
final class SparkSubmit {
    private static final Set<Integer> STATUSES =
            Set.of(Status.OK, Status.BAD_INPUT, Status.GAVE_UP, Status.FAILURE, Status.INTERRUPTED);

    private SparkSubmit() {}

    /** The job takes the same arguments, and ignores {@code --spark} among them. */
    static int run(String master, List<String> arguments, Console console) {
        if (!master.matches("local(\\[.+]|-cluster\\[.+])?|yarn|(spark|k8s)://.+")) {
            throw new BadInputException(
                    "--spark is '" + master + "'; expected a master, such as spark://HOST:7077, yarn or local[4]");
        }
        List<String> command = new ArrayList<>(List.of(program().toString(), "--master", master));
        command.addAll(List.of("--deploy-mode", "client")); // whatever the site's default
        command.addAll(List.of("--class", "nqueens.spark.Driver", "--conf", "spark.log.level=OFF"));
        String options =
                Objects.toString(System.getenv("QUEENS_SPARK_OPTS"), "").strip();
        if (options.matches("(?s).*(--deploy-mode|spark\\.submit\\.deployMode)[= ]+cluster.*")) {
            throw new BadInputException("--spark prints the count here, so QUEENS_SPARK_OPTS cannot ask for the cluster"
                    + " deploy mode; for that, give queens-spark.jar to spark-submit yourself");
        }
        command.addAll(options.isEmpty() ? List.of() : List.of(options.split("\\s+", -1)));
        command.add(jar().toString());
        command.addAll(arguments);
        try {
            int status = waitFor(new ProcessBuilder(command).inheritIO().start());
            if (!STATUSES.contains(status)) {
                console.note("spark-submit failed with status " + status);
            }
            return STATUSES.contains(status) ? status : Status.FAILURE;
        } catch (IOException failure) {
            throw new Cluster.Failure("cannot run " + command.get(0) + ": " + FileErrors.reason(failure));
        }
    }

    private static int waitFor(Process driver) {
        try {
            return driver.waitFor();
        } catch (InterruptedException signal) {
            driver.destroy();
            driver.onExit().join();
            return Status.INTERRUPTED;
        }
    }

    private static Path program() {
        String name = File.separatorChar == '\\' ? "spark-submit.cmd" : "spark-submit";
        Stream<File> inHome = Stream.ofNullable(System.getenv("SPARK_HOME")).map(home -> new File(home, "bin"));
        Stream<File> onPath = Stream.of(
                        Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator, -1))
                .map(File::new);
        return Stream.concat(inHome, onPath)
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(
                        () -> new Cluster.Failure(
                                "--spark needs spark-submit, which is neither on the PATH nor in"
                                        + " SPARK_HOME/bin. Install Apache Spark 3.5 or newer, from spark.apache.org or as the package pyspark"))
                .toPath();
    }

    /** It lies beside this program's own jar. */
    private static Path jar() {
        try {
            CodeSource own = SparkSubmit.class.getProtectionDomain().getCodeSource();
            Path jar = Path.of(own.getLocation().toURI()).resolveSibling("queens-spark.jar");
            if (!Files.exists(jar)) {
                throw new Cluster.Failure("--spark needs " + jar + ", which 'mvn package' builds in spark/target");
            }
            return jar;
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
