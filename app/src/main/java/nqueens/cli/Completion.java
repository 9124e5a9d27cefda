package nqueens.cli;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Prints the completion script for bash and zsh, which the build puts in the archive. */
final class Completion {
    private Completion() {}

    public static void main(String[] args) {
        CommandLine queens = new CommandLine(CommandSpec.create().name("queens").mixinStandardHelpOptions(true));
        for (String name : Cli.COMMANDS) {
            queens.addSubcommand(name, Parser.of(Cli.create(name)));
        }
        System.out.print(AutoComplete.bash("queens", queens));
    }
}
