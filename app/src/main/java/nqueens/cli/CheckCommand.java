package nqueens.cli;

import java.io.IOException;
import nqueens.Puzzle;
import nqueens.notation.BoardWriter;
import nqueens.notation.Reading;
import nqueens.present.Json;
import nqueens.present.SuccessorTable;
import nqueens.present.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Print a board's h and its attacking pairs. The status is 1 if queens attack or break the puzzle.",
            "Formats: text, json, or the board alone as list, grid, digits, squares, fen, leetcode, csv."
        },
        footer = {
            "%nExamples:",
            "  queens check '[1, 3, 0, 2]'",
            "  queens check 43254323 --successors",
            "  queens solve 20 | queens check -"
        })
final class CheckCommand extends BoardCommand {
    @Parameters(arity = "1..*", paramLabel = "BOARD", description = "A file, - for standard input, or the text itself.")
    String[] board = {};

    @Option(names = "--successors", description = "Also print the h of every successor, with the best marked.")
    boolean successors;

    @Option(names = "--summary", description = "Leave the board out.")
    boolean summary;

    @Override
    int run(Console console) throws IOException {
        String format = output.format("text " + BoardFormats.NAMES);
        Reading reading = BoardOptions.read(boards.reader(), String.join(" ", board), "the board", console);
        BoardWriter writer = boards.writer(reading.by());
        Verdict verdict = new Verdict(
                reading,
                puzzles.read(reading.size(), reading.by(), boards, console).puzzle());
        SuccessorTable table = successors ? new SuccessorTable(reading.board(), reading.by()) : null;
        return output.print(console, out -> {
            Console.Terminal terminal = output.isStandardOutput() ? console.terminal : Console.Terminal.NONE;
            if (format.equals("json")) {
                try (Json json = new Json(out)) {
                    verdict.writeTo(json, summary);
                    if (table != null) {
                        json.put("successors", table.rows);
                    }
                }
            } else if (format.equals("text")) {
                BoardView view = new BoardView(terminal, reading.by(), boards.base());
                if (!summary && reading.isBoard()) {
                    view.show(reading.board(), out);
                } else if (!summary && view.fits(reading.size())) {
                    view.grid(Puzzle.of(reading.size()).withQueens(reading.queens()), out);
                }
                out.write(verdict.text(boards.base()));
                out.write(table == null ? "" : table.text(terminal::highlight));
            } else {
                if (reading.isBoard() && !reading.closedSquares().hasClosedSquares()) {
                    writer.write(reading.board(), BoardFormats.notation(format), out);
                } else {
                    out.write(writer.text(reading.puzzle(), BoardFormats.notation(format)));
                }
                out.append('\n').flush();
                console.err.print(verdict.text(boards.base())
                        + (table == null ? "" : table.text(Console.Terminal.NONE::highlight)));
                console.err.flush();
            }
            return verdict.isValid() ? Status.OK : Status.DEFINITE_NO;
        });
    }
}
