package nqueens.cli.command;

import nqueens.cli.option.BoardOptions;
import nqueens.cli.option.OutputOptions;
import nqueens.cli.option.PuzzleOptions;
import picocli.CommandLine.Mixin;

/** A command that reads boards or puzzles, and writes a result. */
abstract class BoardCommand extends Subcommand {
    @Mixin
    final PuzzleOptions puzzles = new PuzzleOptions();

    @Mixin
    final BoardOptions boards = new BoardOptions();

    @Mixin
    final OutputOptions output = new OutputOptions();
}
