package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HelpTest {
    private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");

    static List<String> commands() {
        return Cli.COMMANDS;
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandIsListedAndHasExamplesThatParse(String name) {
        assertThat(Ran.queens("--help").out()).contains("\n  " + name + " ");
        List<String> examples = Ran.queens(name + " --help")
                .out()
                .lines()
                .flatMap(line -> Stream.of(line.split("\\|", -1)))
                .filter(line -> line.startsWith(" ") && line.strip().startsWith("queens " + name))
                .toList();
        assertThat(examples).isNotEmpty();
        for (String example : examples) {
            String[] words = WORD.matcher(example)
                    .results()
                    .skip(2)
                    .map(word -> word.group(word.group(1) != null ? 1 : 2))
                    .toArray(String[]::new);
            assertThat(Parser.of(Cli.create(name)).parseArgs(words).unmatched()).isEmpty();
        }
    }
}
