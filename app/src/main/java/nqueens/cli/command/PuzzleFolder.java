package nqueens.cli.command;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.cli.option.PuzzleOptions;
import nqueens.cli.option.SearchOptions;
import nqueens.cli.output.Console;
import nqueens.cli.output.OutputFile;
import nqueens.cli.output.Verdicts;
import nqueens.cli.output.Verdicts.Row;
import nqueens.internal.threads.InOrder;
import nqueens.notation.Entry;
import nqueens.notation.Orientation;
import nqueens.search.Request;
import nqueens.typed.Typed;

/** Runs {@code solve} or {@code count} on every puzzle in a folder, one on each thread, and reports them in order. */
record PuzzleFolder(
        SearchCommand command, List<String> columns, ToLongFunction<Puzzle> mostBytes, Function<SearchJob, Row> work) {
    static final String FORMATS = "text json csv";

    private record Done(Entry entry, Row row) {}

    /** {@code yes} is the summary's word for status 0. */
    int run(String yes, Console console) throws IOException {
        String format = command.output.format(FORMATS);
        SearchOptions searching = command.searching;
        if (searching.trace) {
            throw new BadInputException("--trace tells of one search, so it cannot go with a folder of puzzles");
        }
        Request common = searching.applyTo(Request.of(1));
        int threads = Objects.requireNonNullElse(
                searching.threads, Runtime.getRuntime().availableProcessors());
        Integer n = command.size == null ? null : Typed.size(command.size, Board.MAX_SIZE, "a puzzle");
        Orientation by = Objects.requireNonNullElse(command.boards.by, Orientation.ROWS);
        Stream<Entry> entries = command.puzzles.entries(n, command.boards, console);
        command.output.onGivingUp(OutputFile.OnGivingUp.A_RESULT);
        return command.output.print(console, out -> {
            Verdicts verdicts = new Verdicts(format, columns, out, console);
            try (Stream<Done> all = InOrder.map(
                    entries.filter(command.output::isNoOutput),
                    threads,
                    entry -> entry.isReadable()
                            ? mostBytes.applyAsLong(entry.reading().puzzle())
                            : 0,
                    entry -> new Done(entry, Row.orRefusal(() -> {
                        Request request = Request.of(PuzzleOptions.held(entry.reading(), by));
                        return work.apply(new SearchJob(
                                searching
                                        .applyTo(request)
                                        .withSeed(common.seed())
                                        .withThreads(1),
                                by));
                    })))) {
                // The next puzzle may take minutes, so each line is sent at once.
                for (Iterator<Done> rest = all.iterator(); rest.hasNext(); verdicts.flush()) {
                    Done done = rest.next();
                    verdicts.add(done.entry, done.row);
                }
            } catch (CancellationException interrupt) {
                return verdicts.interrupted();
            }
            return verdicts.conclude("puzzle", yes, "with no solution");
        });
    }
}
