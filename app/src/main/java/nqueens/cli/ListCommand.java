package nqueens.cli;

import java.io.IOException;
import java.io.Writer;
import java.util.function.Predicate;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.notation.BoardWriter;
import nqueens.notation.Notation;
import nqueens.present.Words;
import nqueens.search.ExhaustiveSearch;
import nqueens.search.Request;
import nqueens.search.Result;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Print the solutions as they are found, one a line.",
            "Formats: list, grid, digits, squares, fen, leetcode, csv, json."
        },
        footer = {"%nExamples:", "  queens list 8 --unique", "  queens list 12 --limit 5 --format squares"})
final class ListCommand extends SearchCommand {
    @Option(names = "--unique", description = "Only the least of each set of turns and mirror images.")
    boolean unique;

    @Option(names = "--limit", paramLabel = "K", description = "Stop after so many solutions.")
    Long limit = Long.MAX_VALUE;

    @Override
    int run(Console console) throws IOException {
        ExhaustiveSearch search = searching.algorithm().exhaustiveSearch(searching.settings());
        String format = output.format(BoardFormats.NAMES);
        if (limit < 0) {
            throw new BadInputException("--limit is " + limit + "; expected 0 or more");
        }
        puzzles.refuseWithUnique(unique);
        Job job = read(1000, "list", null, console);
        // A line of JSON is the bare list, which always counts from 0.
        Notation notation = format.equals("json") ? Notation.LIST : BoardFormats.notation(format);
        BoardWriter writer = format.equals("json") ? new BoardWriter() : boards.writer(job.by());
        BoardWriter.requireFits(notation, job.size());
        Request request = narrated(job, console);
        output.onGivingUp(OutputFile.OnGivingUp.A_CUT_RESULT);
        return output.stream(console, out -> {
            if (limit == 0) {
                return Status.OK;
            }
            warnIfHopeless(search, request, limit == Long.MAX_VALUE, console);
            Lister lister = new Lister(writer, notation, out);
            Result result = job.settled(search.list(request, lister));
            if (lister.failure != null) {
                throw lister.failure;
            }
            if (!result.outcome().isDefinite()) {
                out.flush();
                console.note(Words.gaveUp(result.outcome()) + " after " + Words.counted(lister.listed, "solution")
                        + "; the list is incomplete");
            }
            return Status.ofCount(result.outcome());
        });
    }

    private final class Lister implements Predicate<Board> {
        /** Output is flushed this often, so that a reader sees solutions soon and a closed pipe is noticed. */
        private static final long NANOS_BETWEEN_FLUSHES = 20_000_000;

        private final BoardWriter writer;
        private final Notation notation;
        private final Writer out;
        private long lastFlush = System.nanoTime() - NANOS_BETWEEN_FLUSHES;
        long listed;

        @Nullable
        IOException failure;

        Lister(BoardWriter writer, Notation notation, Writer out) {
            this.writer = writer;
            this.notation = notation;
            this.out = out;
        }

        @Override
        public boolean test(Board solution) {
            if (unique && !solution.isCanonical()) {
                return true;
            }
            try {
                out.write(listed > 0 && (notation == Notation.GRID || notation == Notation.CSV) ? "\n" : "");
                writer.write(solution, notation, out);
                out.write('\n');
                if (searching.trace || System.nanoTime() - lastFlush >= NANOS_BETWEEN_FLUSHES) {
                    out.flush();
                    lastFlush = System.nanoTime();
                }
            } catch (IOException failed) {
                failure = failed;
            }
            return failure == null && ++listed < limit;
        }
    }
}
