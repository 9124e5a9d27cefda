package nqueens.cli.command;

import java.io.IOException;
import nqueens.Puzzle;
import nqueens.cli.option.BoardFormats;
import nqueens.cli.option.OutputOptions;
import nqueens.cli.output.Console;
import nqueens.cli.output.Status;
import nqueens.notation.BoardWriter;
import nqueens.search.RandomPuzzles;
import nqueens.search.SeededRandom;
import nqueens.typed.Typed;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Make a seeded random puzzle, which may or may not have a solution.",
            "Formats: essence and json, or where they can hold it list, grid, squares, fen, leetcode, csv."
        },
        footer = {
            "%nExamples:",
            "  queens generate 8 --queens 2 --format grid",
            "  queens generate 30 --blocked 0.75 --seed 1 | queens solve --puzzle -"
        })
public final class GenerateCommand extends Subcommand {
    @Parameters(paramLabel = "N", description = "The size.")
    String size = "";

    @Option(names = "--queens", paramLabel = "K", description = "Fix so many queens, none attacking another.")
    Integer queens = 0;

    @Option(names = "--blocked", paramLabel = "FRACTION", description = "Block this share of the squares, from 0 to 1.")
    double blocked;

    @Option(names = "--diagonals", paramLabel = "D", description = "Exclude so many diagonals.")
    Integer diagonals = 0;

    @Option(
            names = "--seed",
            paramLabel = "SEED",
            description = "The same seed gives the same puzzle. Default: a fresh one.")
    Long seed = SeededRandom.freshSeed();

    @Mixin
    final OutputOptions output = new OutputOptions();

    @Override
    public int run(Console console) throws IOException {
        String format = output.format("essence json list grid squares fen leetcode csv");
        int n = Typed.size(size, RandomPuzzles.MAX_SIZE, "generate");
        return output.print(console, out -> {
            Puzzle puzzle = RandomPuzzles.generate(n, queens, blocked, diagonals, seed);
            out.append(new BoardWriter().text(puzzle, BoardFormats.notation(format)))
                    .append('\n')
                    .flush();
            console.err.println("seed " + seed);
            return Status.OK;
        });
    }
}
