package nqueens.notation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqueens.BadInputException;
import nqueens.Oracle;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The forms that programs, courses and judges use, by kind, in {@code inputs/kinds.txt}. */
class KindsOfTextTest {
    private static final Pattern CASE =
            Pattern.compile("(?ms)^=== ([^\n]*?) => ([^\n]*)\n(.*?)\n(?==== \\w|\n## |\\z)");

    static Stream<Arguments> cases() {
        return CASE.matcher(Oracle.text("/inputs/kinds.txt"))
                .results()
                .map(found -> Arguments.of(found.group(3), found.group(1), found.group(2)));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void holdsWhatItsWriterMeant(String text, String job, String expected) {
        List<String> wanted = List.of(expected.split(" \\| ", -1));
        for (String saved : List.of(text, "\ufeff" + text.replace("\n", "\r\n") + "\r\n")) {
            List<String> read = reader(job)
                    .readAll(saved, "")
                    .map(KindsOfTextTest::describe)
                    .toList();
            assertThat(read).hasSameSizeAs(wanted).zipSatisfy(wanted, (got, want) -> {
                if (want.startsWith("refused: ")) {
                    assertThat(got).startsWith("refused: ").contains(want.substring("refused: ".length()));
                } else {
                    assertThat(got).isEqualTo(want);
                }
            });
        }
    }

    static BoardReader reader(String job) {
        BoardReader reader = new BoardReader();
        for (String word : job.split(" ", -1)) {
            String value = word.substring(word.indexOf('=') + 1);
            reader = switch (word.split("=", 2)[0]) {
                case "board" -> reader.forBoards();
                case "puzzle" -> reader.forPuzzles();
                case "size" -> reader.size(Integer.parseInt(value));
                case "base" -> reader.base(Integer.parseInt(value));
                case "star" ->
                    value.equals("open") ? reader.starIsOpen() : reader.starIsBlocked(value.equals("blocked"));
                default -> reader.notation(Notation.valueOf(value.toUpperCase(Locale.ROOT)));
            };
        }
        return reader;
    }

    static String describe(Entry entry) {
        try {
            Reading reading = entry.reading();
            return reading.isBoard()
                    ? (reading.by() == Orientation.ROWS ? "" : "by columns: ") + reading.board()
                    : Position.describe(
                            reading.size(), reading.queens(), reading.puzzle().blocked());
        } catch (BadInputException refusal) {
            return "refused: " + refusal.getMessage();
        }
    }

    /** What a case holds, with each board as its squares. */
    static List<String> meanings(String expected) {
        return Stream.of(expected.split(" \\| ", -1))
                .map(one -> one.startsWith("[")
                        ? new Position(
                                        Stream.of(one.substring(1, one.length() - 1)
                                                        .split(", ", -1))
                                                .map(Integer::valueOf)
                                                .toList(),
                                        List.of())
                                .meaning()
                        : one)
                .toList();
    }
}
