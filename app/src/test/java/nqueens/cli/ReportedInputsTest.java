package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Every row of the tables in {@code inputs/reported} and {@code inputs/faulty}, and the real programs' outputs. */
class ReportedInputsTest {
    private static final Path INPUTS = Path.of(System.getProperty("queens.root"), "core/src/test/resources/inputs");
    private static final String RESULTS = """
            x-queens.txt          |                  | 1 | [1, 1, 4, 0, 5, 2] & h = 3             | 'X'
            star-empty.txt        |                  | 0 | [2, 5, 1, 4, 0, 3] & : a solution      |
            flat-matrix.txt       |                  | 0 | [2, 0, 3, 1] & : a solution            | a list of 16
            sheet-from-b2.csv     |                  | 0 | [1, 3, 0, 2] & : a solution            | --size 5
            decimal-commas.csv    |                  | 0 | [1, 3, 0, 2] & : a solution            | --notation pairs
            numbered-lines.txt    |                  | 1 | #1: h = 0 & #2: h = 0 & #3: h = 6      | 3 boards
            own-log.txt           |                  | 1 | #1: h = 0 & #2: h = 6                  | 2 boards
            two-grids.txt         | --format list    | 0 | [2, 0, 3, 1] & [1, 3, 0, 2]            | 2 boards
            leetcode-answer.json  | --format list    | 0 | [1, 3, 0, 2] & [2, 0, 3, 1]            | 2 boards
            alx-pairs.txt         |                  | 0 | [2, 5, 1, 4, 0, 3] & : a solution      |
            python-dict.txt       |                  | 0 | [2, 0, 3, 1] & : a solution            |
            joined-squares.txt    |                  | 0 | [1, 3, 5, 0, 2, 4] & : a solution      |
            chess-borders.txt     |                  | 0 | [3, 6, 4, 2, 0, 5, 7, 1] & : a solution|
            minizinc-list.txt     |                  | 0 | [3, 6, 4, 2, 0, 5, 7, 1] & : a solution|
            clingo-run.txt        |                  | 0 | [2, 5, 1, 4, 0, 3] & : a solution      | clingo version
            sat-model.txt         |                  | 0 | [7, 2, 0, 5, 1, 4, 6, 3] & : a solution|
            other-keys.json       |                  | 0 | [1, 3, 0, 2] & : a solution            |
            heavy-weights.txt     |                  | 2 |                                        | '7', '3', '5', '8'
            block-comment.lp      |                  | 0 | 1                                      |
            pairs-with-header.csv |                  | 0 | 1                                      |
            aizu-pairs.txt        |                  | 0 | [3, 6, 4, 2, 0, 5, 7, 1] & solved      |
            holes-bare.txt        |                  | 2 |                                        | --notation holes
            holes-bare.txt        | --notation holes | 0 | 60                                     |
            holes-kattis.txt      |                  | 2 |                                        | --notation holes
            holes-kattis.txt      | --notation holes | 0 | 2                                      |
            spoj-zeros.txt        |                  | 2 |                                        | --notation zeros
            spoj-zeros.txt        | --notation zeros | 0 | [2, 5, 1, 4, 0, 3] & solved            | first number as n
            cses-stars.txt        |                  | 0 | 4                                      | --star blocked
            cses-stars.txt        | --star blocked   | 0 | 88                                     |
            uva11195-end.txt      |                  | 0 | 3                                      | '0'
            lizards-trees.txt     |                  | 2 |                                        | found '2' in 2 cells
            """;

    private static final String FAULTY_RESULTS = """
            corner-queen.csv         |             | 0 | 4                                       |
            ones-pasted.tsv          |             | 0 | [1, 3, 0, 2] & : a solution             |
            ones-labelled.csv        |             | 0 | [0, 4, 7, 5, 2, 6, 1, 3] & : a solution |
            ones-chess.csv           |             | 0 | [1, 3, 0, 2] & : a solution             |
            begins-with-seven.txt    |             | 1 | [7, 0, 2, 4, 6, 1, 3, 5] & h = 1:       | --size 7
            begins-with-seven.txt    | --size 7    | 0 | [0, 2, 4, 6, 1, 3, 5] & : a solution    |
            two-zeros.txt            |             | 1 | [0, 0] & h = 1:                         |
            size-then-wrong-list.txt |             | 1 | [3, 2, 1, 3]                            | --base 1
            named-row.txt            |             | 0 | [1, 3, 0, 2] & : a solution             |
            mistyped-square.txt      |             | 2 |                                         | line 2: found 'd5x'
            mistyped-number.txt      |             | 2 |                                         | line 6: found '5?'
            six-by-five.csv          |             | 2 |                                         | 6 rows of 5
            no-board.txt             |             | 2 |                                         | no board
            frame-first-wrong.csv    |             | 1 | #1: h = 2 & #2: h = 0 & #3: h = 0       | 3 boards
            frame-printed.txt        |             | 0 | #1: h = 0 & #4: h = 0                   | 4 boards: 4 passed
            frame-of-pairs.txt       |             | 0 | [2, 5, 1, 4, 0, 3] & : a solution       |
            rows-above-columns.txt   |             | 0 | [2, 5, 1, 4, 0, 3] & : a solution       | as a header
            markdown-bold-labels.md  |             | 0 | [2, 5, 1, 4, 0, 3] & : a solution       | as a title
            markdown-bullets.md      |             | 0 | [2, 5, 1, 4, 0, 3] & : a solution       |
            total-then-board.txt     |             | 0 | [3, 6, 2, 7, 1, 4, 0, 5] & : a solution | '92'
            stars-are-open.txt       |             | 2 |                                         | --star open
            stars-are-open.txt       | --star open | 0 | 2                                       |
            wiki-diagram.txt         |             | 0 | [3, 6, 2, 7, 1, 4, 0, 5] & : a solution | mark, 'ql'
            wiki-underscores.txt     |             | 0 | [3, 6, 2, 7, 1, 4, 0, 5] & : a solution | mark, 'ql'
            weights.txt              |             | 2 |                                         | a table of numbers
            variables-table.txt      |             | 2 |                                         | line 3: found '(1, 1) :
            sat-status-last.txt      |             | 0 | [1, 3, 0, 2] & : a solution             |
            sat-any-order.txt        |             | 0 | [1, 3, 0, 2] & : a solution             |
            """;

    @ParameterizedTest
    @CsvFileSource(
            files = "../core/src/test/resources/inputs/reported/expected.tsv",
            delimiter = '\t',
            numLinesToSkip = 1)
    void aReportedFileGivesItsRightResult(String file, String command) {
        assertResults(RESULTS, "reported", file, command);
    }

    @ParameterizedTest
    @CsvFileSource(
            files = "../core/src/test/resources/inputs/faulty/expected.tsv",
            delimiter = '\t',
            numLinesToSkip = 1)
    void aFileThatInvitesAMisreadingGivesItsRightResult(String file, String command) {
        assertResults(FAULTY_RESULTS, "faulty", file, command);
    }

    /** A result is the flags to add, the status, what is printed, and what is said on standard error, if anything is. */
    private static void assertResults(String results, String folder, String file, String command) {
        assertThat(results.lines().filter(line -> line.startsWith(file + " ")))
                .isNotEmpty()
                .allSatisfy(line -> {
                    List<String> result =
                            Stream.of(line.split("\\|", -1)).map(String::strip).toList();
                    String[] words = (command + " " + result.get(1)).split(" +", 0);
                    Ran ran = Ran.queens(
                            words[0],
                            Stream.of(words)
                                    .skip(1)
                                    .map(word -> word.equals("{}")
                                            ? INPUTS.resolve(folder).resolve(file)
                                            : word)
                                    .toArray());
                    assertThat(ran.status()).as(ran.toString()).isEqualTo(Integer.parseInt(result.get(2)));
                    if (result.get(3).matches("\\d*")) {
                        assertThat(ran.out().strip()).isEqualTo(result.get(3));
                    } else {
                        assertThat(ran.out()).containsSubsequence(result.get(3).split(" & ", -1));
                    }
                    assertThat(ran.err())
                            .contains(result.get(4))
                            .matches(err -> err.isEmpty() == result.get(4).isEmpty(), "has a note only if one is due");
                });
    }

    @ParameterizedTest
    @CsvFileSource(
            files = "../core/src/test/resources/inputs/programs/expected.tsv",
            delimiter = '\t',
            numLinesToSkip = 1)
    void aRealProgramsWholeOutputIsRead(String file, String program, int boards, String first, int solutions) {
        List<JsonNode> verdicts = Ran.queens(
                        "check --json", INPUTS.resolve("programs").resolve(file))
                .jsonLines();
        assertThat(verdicts).as(program).hasSize(boards).noneMatch(verdict -> verdict.has("error"));
        assertThat(verdicts.get(0).get("board").toString()).isEqualTo("[" + first + "]");
        assertThat(verdicts)
                .filteredOn(verdict -> verdict.get("solution").asBoolean())
                .hasSize(solutions);
    }
}
