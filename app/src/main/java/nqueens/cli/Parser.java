package nqueens.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import nqueens.cli.command.Subcommand;
import nqueens.cli.output.Console;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Fills a command's fields from its arguments. */
final class Parser {
    private Parser() {}

    static CommandLine of(Subcommand command) {
        CommandLine parser = new CommandLine(command)
                .setExpandAtFiles(false)
                .setInterpolateVariables(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Duration.class, Converters::duration)
                .registerConverter(Integer.class, Converters::integer)
                .registerConverter(Double.class, Converters::real)
                .registerConverter(Long.class, Converters::longInteger);
        command.addOptions(parser.getCommandSpec());
        return parser;
    }

    /** Returns true if it printed the command's help instead. */
    static boolean parse(Subcommand command, String name, List<String> args, Console console) throws IOException {
        CommandLine parser = of(command).setCommandName("queens " + name);
        ParseResult parsed = parser.parseArgs(Converters.shieldBoards(args));
        if (parsed.isUsageHelpRequested()) {
            CommandSpec spec = parser.getCommandSpec();
            command.refusedFlags().forEach(flag -> spec.remove(spec.findOption(flag)));
            StringWriter usage = new StringWriter();
            spec.usageMessage().abbreviateSynopsis(true).sortOptions(false);
            parser.setUsageHelpWidth(100).usage(new PrintWriter(usage), Ansi.OFF);
            console.out.write(usage.toString());
            return true;
        }
        return false;
    }
}
