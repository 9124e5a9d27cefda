package nqueens.cli;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import nqueens.BadInputException;
import nqueens.Outcome;
import nqueens.count.Cluster;
import nqueens.count.ColourSplit;
import nqueens.count.Count;
import nqueens.count.Estimate;
import nqueens.count.Kernel;
import nqueens.present.VectorModule;
import nqueens.present.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The half of {@code count} that runs the colour split: its flags and its reports. */
final class FastCount {
    static final String TAKES_NO_STEPS =
            "colour-split takes no steps, so --max-steps does not limit it; use --time-limit, or -a backtracking";

    /** Smaller counts end in a blink, on the scalar kernel: loading more would only slow them. */
    private static final int LEAST_LONG_COUNT = 18;

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "Save finished tasks here; the same command resumes.")
    @Nullable
    Path checkpoint;

    @Option(names = "--part", paramLabel = "I/K", description = "Count share I of K, for 'queens merge' to add up.")
    @Nullable
    String part;

    @Option(names = "--estimate", description = "Predict the run time, by sampling for --time-limit (default 20s).")
    boolean estimate;

    @Option(
            names = "--scheme",
            paramLabel = "NAME",
            description = "colour-split-1 or necklace-1. Default: the checkpoint's own, or the fastest.")
    @Nullable
    String scheme;

    @Option(names = "--kernel", paramLabel = "NAME", description = "popcount, adder or scalar. Default: the fastest.")
    @Nullable
    Kernel kernel;

    @Option(
            names = "--recheck",
            paramLabel = "FRACTION",
            description = "Then count this share of the tasks again on another kernel, and compare.")
    @Nullable
    Double recheck;

    @Option(names = "--spark", paramLabel = "MASTER", description = "Count on a cluster, through spark-submit.")
    @Nullable
    String spark;

    final @Nullable Cluster cluster;

    FastCount(@Nullable Cluster cluster) {
        this.cluster = cluster;
    }

    void refuseFlags() {
        Map<String, Boolean> given = new TreeMap<>(Map.of(
                "--checkpoint",
                checkpoint != null,
                "--part",
                part != null,
                "--estimate",
                estimate,
                "--scheme",
                scheme != null,
                "--kernel",
                kernel != null,
                "--recheck",
                recheck != null,
                "--spark",
                spark != null || cluster != null));
        given.forEach((flag, isGiven) -> {
            if (isGiven) {
                throw new BadInputException(
                        flag + " belongs to colour-split, which counts plain boards without --trace");
            }
        });
    }

    ColourSplit counter(int n, long seed, SearchOptions searching) {
        if (n >= LEAST_LONG_COUNT || kernel != null || recheck != null || cluster != null) {
            VectorModule.load();
        }
        if (estimate && (spark != null || recheck != null)) {
            throw new BadInputException(
                    "--estimate times a plain count on this machine, so it takes neither --spark nor --recheck");
        }
        ColourSplit counter = ColourSplit.of(n);
        if (searching.threads != null) {
            counter.threads(searching.threads);
        }
        if (searching.timeLimit != null) {
            counter.timeLimit(searching.timeLimit);
        }
        if (scheme != null) {
            counter.scheme(scheme);
        }
        if (kernel != null) {
            counter.kernel(kernel);
        }
        if (recheck != null) {
            counter.recheck(recheck, seed);
        }
        if (cluster != null) {
            counter.cluster(cluster);
        }
        if (checkpoint != null) {
            if (checkpoint.toString().equals("-")) {
                throw new BadInputException("--checkpoint is -; expected a file");
            }
            counter.checkpoint(checkpoint);
        }
        if (part != null) {
            if (!part.matches("\\d{1,9}/\\d{1,9}")) {
                throw new BadInputException("--part is '" + part + "'; expected I/K, such as 3/10");
            }
            int slash = part.indexOf('/');
            counter.part(Integer.parseInt(part.substring(0, slash)), Integer.parseInt(part.substring(slash + 1)));
        }
        return counter;
    }

    int run(ColourSplit counter, int n, long seed, boolean unique, boolean json, Writer out, Console console)
            throws IOException {
        if (n >= LEAST_LONG_COUNT && kernel == null && cluster == null && Kernel.best() == Kernel.SCALAR) {
            console.note("this runs on the slower scalar kernel, as "
                    + (Kernel.ADDER.isAvailable()
                            ? "this JVM does not compile vector code; OpenJDK's HotSpot does, with its default options"
                            : "the Vector API is not available; try QUEENS_OPTS=--add-modules=jdk.incubator.vector"));
        }
        long start = System.nanoTime();
        if (estimate) {
            Estimate predicted = counter.estimate(seed);
            printEstimate(predicted, n, seed, Duration.ofNanos(System.nanoTime() - start), json, out);
            return Status.OK;
        }
        if (checkpoint == null && (part != null || n >= 24)) {
            console.note("without --checkpoint FILE nothing is saved" + (part != null ? " for 'queens merge'" : ""));
        }
        counter.warnings(warning -> console.note("warning: " + warning));
        Count count;
        try (Progress progress = console.terminal.err() && n > LEAST_LONG_COUNT ? new Progress(n, console) : null) {
            count = (progress == null ? counter : counter.progress(progress)).count();
        }
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        CountReport.print(
                count,
                unique,
                time,
                json,
                out,
                more -> more.put("part", part)
                        .put("rechecked", count.recheckedTasks())
                        .put("seed", seed));
        out.flush();
        if (cluster != null && kernel == null && count.kernel().orElse(null) == Kernel.SCALAR) {
            console.note("warning: an executor ran the slow scalar kernel; it needs the JVM option"
                    + " --add-modules=jdk.incubator.vector, and a JVM and a processor that run vectors");
        }
        if (count.recheckedTasks() > 0) {
            console.note(Words.counted(count.recheckedTasks(), "task") + " counted again on another kernel, and none"
                    + " disagreed; seed " + seed);
        }
        tell(count, time, json, console);
        return Status.ofCount(count.outcome());
    }

    private void tell(Count count, Duration time, boolean json, Console console) {
        String tasks = (count.tasks() - count.missingTasks().length) + " of the " + count.tasks() + " tasks";
        if (count.outcome() != Outcome.SOLVED) {
            console.note(Words.gaveUp(count.outcome()) + " with " + tasks + " done"
                    + (count.missingTasks().length == 0 ? " but the last checks unfinished" : "")
                    + ", so there is no count"
                    + (checkpoint == null ? "" : "; the same command resumes from " + checkpoint));
        } else if (count.total().isEmpty()) {
            console.note("part " + part + " is done, and " + tasks + " of the scheme " + count.scheme()
                    + " are now counted; 'queens merge' adds up the parts");
        } else if ((console.terminal.err() || cluster != null) && !json) {
            String ran = count.kernel()
                    .map(used -> used + " kernel" + (cluster == null ? "" : " on the executors"))
                    .orElse("all resumed");
            console.err.println("counted by colour-split: " + ran + ", " + Words.time(time));
        }
    }

    private static void printEstimate(Estimate estimate, int n, long seed, Duration time, boolean json, Writer out)
            throws IOException {
        if (json) {
            new CountReport(n, "colour-split", Outcome.SOLVED, Optional.empty(), false, time)
                    .print(
                            true,
                            out,
                            more -> more.put("kernel", estimate.kernel())
                                    .put("estimatedSeconds", estimate.time())
                                    .put("estimateInterval", List.of(estimate.low(), estimate.high()))
                                    .put("coreHours", estimate.coreHours())
                                    .put("threads", estimate.threads())
                                    .put("samples", estimate.samples())
                                    .put("seed", seed));
            return;
        }
        out.write(String.format(
                Locale.ROOT,
                "about %s (95%% interval: %s to %s) on %s\n%s core-hours on the %s kernel, from %s, seed %d\n",
                Words.time(estimate.time()),
                Words.time(estimate.low()),
                Words.time(estimate.high()),
                Words.counted(estimate.threads(), "thread"),
                new BigDecimal(estimate.coreHours(), new MathContext(3)).toPlainString(),
                estimate.kernel(),
                Words.counted(estimate.samples(), "sample"),
                seed));
    }
}
