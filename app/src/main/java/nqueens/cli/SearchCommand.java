package nqueens.cli;

import java.util.List;
import nqueens.Puzzle;
import nqueens.notation.Notation;
import nqueens.notation.Orientation;
import nqueens.notation.Reading;
import nqueens.pictures.Pictures;
import nqueens.present.Naming;
import nqueens.present.Narrator;
import nqueens.present.StartBoard;
import nqueens.present.Typed;
import nqueens.search.Algorithm;
import nqueens.search.Algorithms;
import nqueens.search.Request;
import nqueens.search.Result;
import nqueens.search.Search;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;

/** A command that runs one search on a size, a puzzle or a start board. */
abstract class SearchCommand extends BoardCommand {
    @Parameters(arity = "0..1", paramLabel = "N", description = "The size, unless a board or a puzzle gives it.")
    @Nullable
    String size;

    @Mixin
    final SearchOptions searching = new SearchOptions();

    private @Nullable Notation startNotation;

    /** What to search, and which way its boards are held. */
    record Job(Request request, Orientation by) {
        int size() {
            return request.puzzle().size();
        }
    }

    /** Ends a search whose trace can no longer be written, as in {@code --trace 2>&1 | head}. */
    static final class TraceClosed extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** Whether it can use an algorithm, whose settings its help then lists. */
    abstract boolean takes(Algorithm algorithm);

    @Override
    void addOptions(CommandSpec spec) {
        searching.addSettings(spec, this::takes);
    }

    @Override
    boolean takeWithoutParser(List<String> args) {
        if (args.size() == 2 && args.get(0).equals("--puzzle") && !args.get(1).matches("(?s)[-@].+")) {
            puzzles.source = args.get(1);
            return true;
        }
        size = searching.sizeIfSimple(args);
        return size != null;
    }

    /** A size above {@code largest} is refused in the name of {@code job}. */
    Job read(int largest, String job, @Nullable String from, Console console) {
        Integer n = size == null ? null : Typed.size(size, largest, job);
        if (from == null) {
            return jobOfSize(n, console);
        }
        Reading start = new BoardInput(from, "--from")
                .read(n == null ? boards.reader() : boards.reader().size(n), console);
        startNotation = start.notation();
        Puzzle puzzle = puzzles.forBoard(start, boards, console);
        return new Job(searching.applyTo(Request.of(puzzle)).withStart(StartBoard.of(start)), start.by());
    }

    /** With no start board. */
    Job jobOfSize(@Nullable Integer n, Console console) {
        PuzzleOptions.Given given = puzzles.read(n, null, boards, console);
        return new Job(searching.applyTo(Request.of(given.puzzle())), given.by());
    }

    Pictures pictures(PictureOptions options, Job job) {
        return options.pictures(
                job.by(), boards.base(), startNotation != null ? startNotation : puzzles.notationRead());
    }

    /** The job's request, which under {@code --trace} tells each step on standard error. */
    Request narrated(Job job, Console console) {
        if (!searching.trace) {
            return job.request();
        }
        Narrator narrator = narrator(job);
        return job.request().withObserver(step -> {
            console.err.print(narrator.tell(step));
            if (console.err.checkError()) {
                throw new TraceClosed();
            }
        });
    }

    private Narrator narrator(Job job) {
        return new Narrator(naming(job));
    }

    Naming naming(Job job) {
        return new Naming(job.by(), boards.base());
    }

    /** Ends the trace that {@link #narrated} began. */
    Result concluded(Result result, Job job, Console console) {
        if (searching.trace) {
            console.err.println(narrator(job).ending(result));
        }
        return result;
    }

    void warnIfHopeless(Search search, Request request, boolean all, Console console) {
        if (request.puzzle().isPlain() && request.start().isEmpty()) {
            Algorithms.asExhaustive(search)
                    .flatMap(exhaustive -> exhaustive.warning(request.puzzle().size(), all))
                    .ifPresent(console::note);
        }
    }
}
