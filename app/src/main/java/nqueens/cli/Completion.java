package nqueens.cli;

import java.util.Iterator;
import nqueens.search.Algorithm;
import nqueens.search.Algorithms;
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

    /** What {@code -a} completes to. */
    static final class AlgorithmNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Algorithms.all().stream().map(Algorithm::name).iterator();
        }
    }
}
