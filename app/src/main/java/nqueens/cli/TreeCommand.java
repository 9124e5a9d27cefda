package nqueens.cli;

import java.io.IOException;
import nqueens.BadInputException;
import nqueens.pictures.SearchTree;
import nqueens.present.Words;
import nqueens.search.Algorithm;
import nqueens.search.ExhaustiveSearch;
import nqueens.search.Search;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Draw the tree of backtracking (the default), forward-checking or exact-cover, with the path to the solution"
                    + " in bold.",
            "Formats: svg, png, dot."
        },
        footer = {
            "%nExamples:",
            "  queens tree 4 --all -o tree.png",
            "  queens tree 8 -a forward-checking -o tree.svg",
            "  queens tree 8 --puzzle 'b4 d5' -o tree.dot"
        })
final class TreeCommand extends SearchCommand {
    @Option(names = "--all", description = "Go on to every solution.")
    boolean all;

    @Option(names = "--max-nodes", paramLabel = "K", description = "Past so many, fold failed subtrees. Default: 500.")
    Integer maxNodes = 500;

    @Override
    int run(Console console) throws IOException {
        Algorithm algorithm = searching.algorithmOr("backtracking");
        Search search = algorithm.search(searching.settings());
        if (!SearchTree.suits(search)) {
            throw new BadInputException(algorithm + " does not place and lift queens one by one, so it has no tree; use"
                    + " backtracking, forward-checking or exact-cover");
        }
        Job job = read(SearchTree.MAX_SIZE, "a tree", null, console);
        return PictureOutput.of(output, PictureOutput.STILL + " dot", console).draw(canvas -> {
            warnIfHopeless(search, job.request(), all, console);
            SearchTree tree = SearchTree.of((ExhaustiveSearch) search, narrated(job, console), all, maxNodes);
            console.err.println(Words.report(search, tree.result(), algorithm.name()));
            canvas.show(boards.pictures(job.by()).tree(tree));
            return Status.ofPicture(tree.result().outcome());
        });
    }
}
