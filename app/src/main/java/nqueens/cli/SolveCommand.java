package nqueens.cli;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.Outcome;
import nqueens.notation.BoardWriter;
import nqueens.notation.Orientation;
import nqueens.notation.Reading;
import nqueens.search.Algorithm;
import nqueens.search.Auto;
import nqueens.search.ExhaustiveSearch;
import nqueens.search.Request;
import nqueens.search.Result;
import nqueens.search.Search;
import nqueens.search.Trace;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {"Find one solution.", "Formats: text, list, grid, digits, squares, fen, leetcode, csv, json."},
        footer = {
            "%nExamples:",
            "  queens solve 8",
            "  queens solve 8 -a backtracking --trace",
            "  queens solve 100000000 --summary",
            "  queens solve --from 43254323 -a hill-climbing --restarts unlimited --trace"
        })
final class SolveCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "N", description = "The size; --from or --puzzle gives it too.")
    @Nullable
    String size;

    @Option(names = "--from", paramLabel = "BOARD", description = "Start a local search here: a file, - or the text.")
    @Nullable
    String from;

    @Option(names = "--summary", description = "Leave the board out.")
    boolean summary;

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
        searching.addSettings(spec, true);
    }

    @Override
    boolean takeWithoutParser(List<String> args) {
        size = searching.sizeIfSimple(args);
        return size != null;
    }

    @Override
    int run(Console console) throws IOException {
        Algorithm algorithm = searching.algorithm();
        Search search = algorithm.search(searching.settings());
        String format = output.format("text " + BoardFormats.NAMES, BoardFormats.EXTENSIONS);
        Integer n = size == null
                ? null
                : Converters.size(size, search.maxSize(), search instanceof Auto ? "solve" : algorithm.name());
        Reading start = from == null
                ? null
                : BoardOptions.read(
                        n == null ? boards.reader() : boards.reader().size(n), from, "--from", console);
        PuzzleOptions.Given given = start == null
                ? puzzles.read(n, null, boards, console)
                : puzzles.read(start.size(), start.by(), boards, console);
        Request plain = searching.applyTo(Request.of(given.puzzle()));
        Request request = start == null ? plain : plain.withStart(StartBoard.of(start));
        BoardWriter writer = boards.writer(given.by());
        if (summary && !format.equals("text") && !format.equals("json")) {
            throw new BadInputException("--summary leaves the board out, so there is nothing to write as " + format);
        }
        if (!format.equals("text") && !summary) {
            BoardWriter.requireFits(
                    BoardFormats.notation(format), given.puzzle().size());
        }
        return output.print(console, out -> {
            if (search instanceof ExhaustiveSearch exhaustive
                    && start == null
                    && given.puzzle().isPlain()) {
                exhaustive.warning(given.puzzle().size(), false).ifPresent(console::note);
            }
            Trace trace = new Trace();
            Result result = search.solve(watched(request, format.equals("json") ? trace : null, given.by(), console));
            String name = search instanceof Auto ? result.algorithm() : algorithm.name();
            if (format.equals("json")) {
                try (Json json = new Json(out)) {
                    new ResultJson(given.puzzle().size(), name, given.by(), summary)
                            .write(result, searching.trace ? trace : null, json);
                }
            } else {
                boolean proved = result.outcome() == Outcome.NO_SOLUTION && !(search instanceof ExhaustiveSearch);
                String report = proved ? "no solution, proved before " + name + " began" : Words.report(result, name);
                print(result, report, format, writer, given.by(), out, console);
            }
            return Status.ofSearch(result.outcome());
        });
    }

    private Request watched(Request request, @Nullable Trace trace, Orientation by, Console console) {
        if (!searching.trace) {
            return request;
        }
        return request.withObserver(trace != null ? trace : new Narrator(console, by, boards.base()));
    }

    private void print(
            Result result,
            String report,
            String format,
            BoardWriter writer,
            Orientation by,
            Writer out,
            Console console)
            throws IOException {
        Optional<Board> board = summary ? Optional.empty() : result.board();
        boolean toFile = !output.isStandardOutput();
        if (format.equals("text") && board.isPresent()) {
            new BoardView(toFile ? Console.Terminal.NONE : console.terminal, by, boards.base()).show(board.get(), out);
        } else if (board.isPresent()) {
            writer.write(board.get(), BoardFormats.notation(format), out);
            out.write('\n');
        }
        if (format.equals("text") && (!toFile || summary || board.isPresent())) {
            out.write(report + "\n");
        }
        if (toFile || !format.equals("text")) {
            out.flush();
            console.err.println(report);
        }
    }
}
