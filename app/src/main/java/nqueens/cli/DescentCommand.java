package nqueens.cli;

import java.io.IOException;
import nqueens.BadInputException;
import nqueens.pictures.Descent;
import nqueens.present.Words;
import nqueens.search.Algorithm;
import nqueens.search.Result;
import nqueens.search.Search;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Draw a run of a local search that moves one board; by default, of hill-climbing.",
            "Formats: svg, png, and gif, which animates the boards."
        },
        footer = {
            "%nExamples:",
            "  queens descent 8 -o descent.png",
            "  queens descent --from 43254323 --sideways 0 --ties first --view surface -o surface.svg",
            "  queens descent 8 -a gradient-descent --seed 1 -o run.gif"
        })
final class DescentCommand extends SearchCommand {
    @Option(names = "--from", paramLabel = "BOARD", description = "Start here: a file, - or the text.")
    @Nullable
    String from;

    @Option(
            names = "--view",
            split = ",",
            paramLabel = "path|surface|slice",
            description = "Default: all, on one sheet.")
    Descent.View[] views = {};

    @Override
    boolean showsSettings() {
        return true;
    }

    @Override
    int run(Console console) throws IOException {
        Algorithm algorithm = searching.algorithmOr("hill-climbing");
        Search search = algorithm.search(searching.settings());
        if (puzzles.source != null) {
            throw new BadInputException("a local search takes no --puzzle, so descent cannot; use tree or solve");
        }
        Job job = read(Descent.MAX_SIZE, "a descent", from, console);
        PictureOutput destination = PictureOutput.of(output, PictureOutput.STILL + " gif", console);
        if (destination.format().equals("gif") && views.length > 0) {
            throw new BadInputException("a GIF always animates the boards, so it takes no --view");
        }
        return destination.draw(canvas -> {
            Descent descent = Descent.of(search, narrated(job, console));
            Result result = descent.result();
            console.err.println(Words.report(search, result, algorithm.name()));
            if (result.board().isEmpty()) {
                return Status.ofSearch(result.outcome());
            }
            canvas.show(boards.pictures(job.by()).withName(algorithm.name()).descent(descent, views));
            return Status.ofPicture(result.outcome());
        });
    }
}
