package nqueens.cli.command;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import nqueens.BadInputException;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.cli.option.BoardInput;
import nqueens.cli.option.PictureOptions;
import nqueens.cli.option.PictureOutput;
import nqueens.cli.option.PuzzleOptions;
import nqueens.cli.output.Console;
import nqueens.cli.output.Status;
import nqueens.notation.Reading;
import nqueens.pictures.Overlay;
import nqueens.pictures.Picture;
import nqueens.pictures.Pictures;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Draw a board or a puzzle, with lines between attacking pairs, and the attacked squares of an unfinished one shaded.",
            "Formats: svg, png."
        },
        footer = {
            "%nExamples:",
            "  queens draw '[1, 3, 0, 2]' -o board.png",
            "  queens draw 43254323 --successors -o successors.svg",
            "  queens solve 1000 | queens draw - -o scatter.png"
        })
public final class DrawCommand extends BoardCommand {
    @Parameters(arity = "0..*", paramLabel = "BOARD", description = "A file, - for standard input, or the text itself.")
    String[] board = {};

    @Option(names = "--successors", description = "Write each successor's h in its square, and mark the best.")
    boolean successors;

    @Option(
            names = "--costs",
            description = "Write in each open square how many others a queen there would close, as LCV counts.")
    boolean costs;

    @Mixin
    final PictureOptions picture = new PictureOptions();

    @Override
    public List<String> refusedFlags() {
        return List.of("--json");
    }

    @Override
    public int run(Console console) throws IOException {
        if (board.length == 0 && puzzles.source == null) {
            throw new BadInputException("there is nothing to draw; give a BOARD, a --puzzle, or both");
        }
        if (successors && board.length == 0) {
            throw new BadInputException("--successors needs a BOARD");
        }
        if (successors && costs) {
            throw new BadInputException("--successors and --costs both write in the squares; give one");
        }
        return PictureOutput.of(output, PictureOutput.STILL, console).draw(canvas -> {
            canvas.show(board.length == 0 ? puzzleAlone(console) : board(console));
            return Status.OK;
        });
    }

    private Picture puzzleAlone(Console console) {
        PuzzleOptions.Given given = puzzles.read(null, null, boards, console);
        return draw(
                picture.pictures(given.by(), boards.base(), puzzles.notationRead()),
                given.puzzle(),
                given.puzzle().queens());
    }

    private Picture board(Console console) {
        Reading reading = new BoardInput(String.join(" ", board), "the board")
                .read(puzzles.boardReader(boards, console), console);
        Pictures pictures = picture.pictures(reading.by(), boards.base(), reading.notation());
        Puzzle puzzle = puzzles.withClosedSquaresOf(reading, boards, console);
        return successors
                ? pictures.arrangement(puzzle, reading.board().queens(), Set.of(Overlay.SUCCESSORS))
                : draw(pictures, puzzle, reading.queens());
    }

    private Picture draw(Pictures pictures, Puzzle puzzle, List<Square> queens) {
        return costs ? pictures.costs(puzzle, queens) : pictures.board(puzzle, queens);
    }
}
