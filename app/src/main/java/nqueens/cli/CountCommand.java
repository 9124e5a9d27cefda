package nqueens.cli;

import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nqueens.BadInputException;
import nqueens.count.ColourSplit;
import nqueens.search.Algorithm;
import nqueens.search.ExhaustiveSearch;
import nqueens.search.Request;
import nqueens.search.Result;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {"Count the solutions. Only a whole count prints a number.", "Formats: text, json."},
        footer = {
            "%nExamples:",
            "  queens count 18",
            "  queens count 8 -a backtracking --unique",
            "  queens count 24 --estimate",
            "  queens count 24 --part 3/10 --checkpoint part3.txt"
        })
final class CountCommand extends Subcommand {
    static final String FORMATS = "text json";
    static final Map<String, String> EXTENSIONS = Map.of("json", "json");

    @Parameters(arity = "0..1", paramLabel = "N", description = "The size; --puzzle gives it too.")
    @Nullable
    String size;

    @Option(names = "--unique", description = "Count turns and mirror images of a solution as one.")
    boolean unique;

    @Mixin
    final FastCount fast = new FastCount();

    @Mixin
    final SearchOptions searching = new SearchOptions();

    @Mixin
    final PuzzleOptions puzzles = new PuzzleOptions();

    @Mixin
    final BoardOptions boards = new BoardOptions();

    @Mixin
    final OutputOptions output = new OutputOptions();

    @Override
    void addOptions(CommandSpec spec) {
        searching.addSettings(spec, false);
    }

    @Override
    boolean takeWithoutParser(List<String> args) {
        size = searching.sizeIfSimple(args);
        return size != null;
    }

    @Override
    int run(Console console) throws IOException {
        Algorithm algorithm = searching.algorithm();
        boolean json = output.format(FORMATS, EXTENSIONS).equals("json");
        boolean isAuto = algorithm.name().equals("auto");
        puzzles.refuseWithUnique(unique);
        boolean mustSplit = !algorithm.solves() || (isAuto && puzzles.source == null && !searching.trace);
        Integer n = size == null ? null : Converters.size(size, mustSplit ? ColourSplit.MAX_SIZE : 10_000, "count");
        PuzzleOptions.Given given = puzzles.read(n, null, boards, console);
        Request request = searching.applyTo(Request.of(given.puzzle()));
        if (!algorithm.solves() && (!given.puzzle().isPlain() || searching.trace)) {
            throw new BadInputException(algorithm + " places no queens one by one, so it takes neither a puzzle's"
                    + " constraints nor --trace; use auto");
        }
        if (mustSplit || (isAuto && given.puzzle().isPlain() && !searching.trace)) {
            output.refuseToReplace(fast.checkpoint == null ? List.of() : List.of(fast.checkpoint));
            algorithm.values(searching.settings());
            ColourSplit counter = fast.counter(given.puzzle().size(), searching).unique(unique);
            return output.print(
                    console,
                    out -> fast.run(counter, given.puzzle().size(), request.seed(), unique, json, out, console));
        }
        ExhaustiveSearch search = algorithm.exhaustiveSearch(searching.settings());
        fast.refuseFlags();
        Request watched =
                searching.trace ? request.withObserver(new Narrator(console, given.by(), boards.base())) : request;
        return output.print(console, out -> visit(search, watched, json, out, console));
    }

    /** Counts by finding every solution. */
    private int visit(ExhaustiveSearch search, Request request, boolean json, Writer out, Console console)
            throws IOException {
        int n = request.puzzle().size();
        if (request.puzzle().isPlain()) {
            search.warning(n, true).ifPresent(console::note);
        }
        long[] canonical = {0};
        Result result = !unique
                ? search.count(request)
                : search.list(request, solution -> {
                    canonical[0] += solution.isCanonical() ? 1 : 0;
                    return true;
                });
        long found = unique ? canonical[0] : result.solutions();
        Optional<BigInteger> total =
                result.outcome().isDefinite() ? Optional.of(BigInteger.valueOf(found)) : Optional.empty();
        new CountReport(n, result.algorithm(), result.outcome(), total, unique, result.time())
                .print(json, out, more -> more.put("steps", result.steps()).put("backtracks", result.backtracks()));
        String statistics = Words.statistics(result, result.algorithm()) + ", " + Words.time(result.time());
        if (total.isEmpty()) {
            console.note(Words.gaveUp(result.outcome()) + ", so there is no count; " + Words.counted(found, "solution")
                    + " so far, " + statistics);
        } else if (!json && (console.terminal.err() || searching.trace)) {
            out.flush();
            console.err.println("counted by " + result.algorithm() + ": " + statistics);
        }
        return Status.ofCount(result.outcome());
    }
}
