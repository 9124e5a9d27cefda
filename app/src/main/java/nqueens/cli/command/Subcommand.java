package nqueens.cli.command;

import java.io.IOException;
import java.util.List;
import nqueens.cli.output.Console;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** One command. Picocli fills the fields of its subclass from the arguments. */
public abstract class Subcommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 1000,
            description = "Show this help.")
    boolean help;

    /** As they were typed. */
    public List<String> arguments = List.of();

    /** Adds the options that are not known until run time. */
    public void addOptions(CommandSpec spec) {}

    /** Flags that it shares with other commands but refuses. They are parsed, to get an explanation, and not in its help. */
    public List<String> refusedFlags() {
        return List.of();
    }

    /** Takes the commonest arguments itself and returns true: the parser needs longer to start than a small job takes. */
    public boolean takeWithoutParser(List<String> args) {
        return false;
    }

    /** Returns the exit status. */
    public abstract int run(Console console) throws IOException;
}
