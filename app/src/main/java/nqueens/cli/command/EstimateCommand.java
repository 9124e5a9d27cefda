package nqueens.cli.command;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import nqueens.Puzzle;
import nqueens.cli.output.Console;
import nqueens.cli.output.PowersOfTen;
import nqueens.cli.output.Status;
import nqueens.estimate.Approximation;
import nqueens.estimate.Sampling;
import nqueens.internal.words.Text;
import nqueens.internal.words.Times;
import nqueens.present.Json;
import nqueens.typed.Typed;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Estimate the number of solutions by sampling, with a 95%% interval. For how long a count would take, see"
                    + " 'queens count --estimate'.",
            "Formats: text, json."
        },
        footer = {
            "%nExamples:",
            "  queens estimate 28",
            "  queens estimate 1000 --time-limit 60",
            "  queens estimate 30 --puzzle 'b4 d5'",
            "  queens estimate 8 --tree --samples 1000 --seed 1"
        })
public final class EstimateCommand extends BoardCommand {
    @Parameters(arity = "0..1", paramLabel = "N", description = "The size, up to 10000, unless a puzzle gives it.")
    @Nullable
    String size;

    @Option(
            names = "--tree",
            description = "Estimate the placements of a whole backtracking search, by Knuth's method.")
    boolean tree;

    @Option(
            names = "--method",
            paramLabel = "NAME",
            description = "probes or annealing. Default: probes up to 64 empty rows, and then annealing.")
    @Nullable
    String method;

    @Option(names = "--samples", paramLabel = "K", description = "Take so many. A seed then repeats the estimate.")
    @Nullable
    Long samples;

    @Option(
            names = "--time-limit",
            paramLabel = "TIME",
            description = "Sample for so long. Default: 10s, without --samples.")
    @Nullable
    Duration timeLimit;

    @Option(
            names = "--seed",
            paramLabel = "SEED",
            description = "The same seed gives the same samples. Default: a fresh one.")
    @Nullable
    Long seed;

    @Option(names = "--threads", paramLabel = "K", description = "The most threads to use. Default: all cores.")
    @Nullable
    Integer threads;

    @Override
    public int run(Console console) throws IOException {
        boolean json = output.format(CountCommand.FORMATS).equals("json");
        Integer n = size == null
                ? null
                : Typed.size(
                        size, tree ? Sampling.MAX_TREE_SIZE : Sampling.MAX_SIZE, tree ? "estimate --tree" : "estimate");
        Puzzle puzzle = puzzles.read(n, null, boards, console).puzzle();
        Sampling sampling = Sampling.of(puzzle);
        Optional.ofNullable(method).ifPresent(sampling::method);
        Optional.ofNullable(samples).ifPresent(sampling::samples);
        Optional.ofNullable(timeLimit).ifPresent(sampling::timeLimit);
        Optional.ofNullable(seed).ifPresent(sampling::seed);
        Optional.ofNullable(threads).ifPresent(sampling::threads);
        return output.print(console, out -> {
            Approximation estimate = tree ? sampling.tree() : sampling.solutions();
            if (json) {
                out.write(Json.line(fields(estimate, puzzle.size())));
            } else if (estimate.doubt().isEmpty()) {
                out.write(inWords(estimate));
            }
            out.flush();
            estimate.doubt()
                    .ifPresent(doubt -> console.note("there is no estimate: " + inWords(doubt, estimate, sampling)));
            return estimate.doubt()
                    .map(doubt -> doubt == Approximation.Doubt.NO_SOLUTION ? Status.DEFINITE_NO : Status.GAVE_UP)
                    .orElse(Status.OK);
        });
    }

    private Json.Fields fields(Approximation estimate, int n) {
        return json -> json.put("n", n)
                .put("of", subject())
                .put("method", estimate.method())
                .put("log10", estimate.log10())
                .put("log10Interval", estimate.doubt().isEmpty() ? estimate.log10Interval() : null)
                .put(
                        "doubt",
                        estimate.doubt()
                                .map(doubt ->
                                        doubt.name().toLowerCase(Locale.ROOT).replace('_', '-')))
                .put(
                        "exactCount",
                        estimate.exactCount().isPresent()
                                ? Long.toString(estimate.exactCount().getAsLong())
                                : null)
                .put("samples", estimate.samples())
                .put("seed", estimate.seed())
                .put("seconds", estimate.time());
    }

    private String subject() {
        return tree ? "placements" : "solutions";
    }

    private String inWords(Approximation estimate) {
        if (estimate.exactCount().isPresent()) {
            return "exactly " + Text.counted(estimate.exactCount().getAsLong(), "solution")
                    + "\ncounted by a short search, as the samples gave no estimate: " + cost(estimate) + "\n";
        }
        List<Double> ends = estimate.log10Interval();
        PowersOfTen powers = new PowersOfTen(ends.get(0), ends.get(1));
        return "about " + powers.nearest(estimate.log10().orElseThrow()) + " " + subject() + " (95% interval: "
                + powers.interval() + ")\n"
                + "estimated by " + estimate.method() + ": " + cost(estimate) + "\n";
    }

    private String inWords(Approximation.Doubt doubt, Approximation estimate, Sampling sampling) {
        String cost = " (" + cost(estimate) + ")";
        return switch (doubt) {
            case NO_SOLUTION -> "it is proved that there is no solution";
            case NO_SAMPLES -> "no sample ended within the time limit" + cost;
            case NOTHING_FOUND ->
                (tree
                                ? "backtracking cannot place its first queen"
                                : "no sample met a solution, which does not show that there is none; 'queens solve' can settle that")
                        + cost;
            case TOO_FEW_SAMPLES ->
                "too few samples carry any weight to give an honest interval" + cost
                        + "; give it a longer --time-limit, or more --samples"
                        + (estimate.method().equals("probes") && sampling.canAnneal()
                                ? ", or try --method annealing"
                                : "");
        };
    }

    private static String cost(Approximation estimate) {
        return Text.counted(estimate.samples(), "sample") + ", " + Times.rough(estimate.time()) + ", seed "
                + estimate.seed();
    }
}
