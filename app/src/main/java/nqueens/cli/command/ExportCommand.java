package nqueens.cli.command;

import java.io.IOException;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.cli.output.Console;
import nqueens.cli.output.Status;
import nqueens.notation.Dimacs;
import nqueens.notation.MiniZinc;
import nqueens.notation.Orientation;
import nqueens.typed.Typed;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {"Write a puzzle for another solver.", "Formats: dimacs, minizinc."},
        footer = {
            "%nExamples:",
            "  queens export --puzzle blocked.param -o blocked.cnf",
            "  queens export 8 --format minizinc"
        })
public final class ExportCommand extends BoardCommand {
    @Parameters(arity = "0..1", paramLabel = "N", description = "The size; --puzzle gives it too.")
    @Nullable
    String size;

    @Option(names = "--encoding", paramLabel = "pairwise|sequential", description = "For dimacs. Default: pairwise.")
    Dimacs.@Nullable Encoding encoding;

    @Override
    public int run(Console console) throws IOException {
        boolean dimacs = output.format("dimacs minizinc").equals("dimacs");
        if (encoding != null && !dimacs) {
            throw new BadInputException("--encoding belongs to --format dimacs");
        }
        Integer n = size == null ? null : Typed.size(size, Board.MAX_SIZE, "export");
        Puzzle puzzle = puzzles.read(n, Orientation.ROWS, boards, console).puzzle();
        return output.stream(console, out -> {
            if (dimacs) {
                Dimacs.write(puzzle, encoding == null ? Dimacs.Encoding.PAIRWISE : encoding, out);
            } else {
                MiniZinc.write(puzzle, out);
            }
            return Status.OK;
        });
    }
}
