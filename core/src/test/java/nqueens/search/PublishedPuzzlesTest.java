package nqueens.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nqueens.Oracle;
import nqueens.Outcome;
import nqueens.Puzzle;
import nqueens.notation.BoardReader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The instances of CSPLib problems 079 and 080, which are kept beside the repository and not in it. */
@Tag("one-jdk")
class PublishedPuzzlesTest {
    private static final Path DATA = Path.of(System.getProperty("queens.root", ".."), "..", "shared", "data");

    @BeforeEach
    void needsTheData() {
        assertThat(Files.isDirectory(DATA) || System.getenv("CI") == null)
                .as("CI must have " + DATA)
                .isTrue();
        assumeTrue(Files.isDirectory(DATA), "skipped: the published instances are not in " + DATA);
    }

    @ParameterizedTest
    @CsvSource({"blocked,40", "blocked/other-syntax,9", "completion,60", "diagonals,842"})
    void everyInstanceGetsItsPublishedAnswer(String family, int instances) throws IOException {
        List<String> lines = Files.readAllLines(DATA.resolve(family).resolve("answers.tsv"));
        List<String> heading = List.of(lines.get(0).split("\t", -1));
        assertThat(lines).hasSize(instances + 1);
        for (String line : lines.subList(1, lines.size())) {
            String[] cells = line.split("\t", -1);
            BoardReader reader = heading.contains("d")
                    ? new BoardReader().diagonals(Integer.parseInt(cells[heading.indexOf("d")]))
                    : new BoardReader();
            Puzzle puzzle = reader.read(Files.readString(DATA.resolve(family).resolve(cells[0])))
                    .puzzle();
            Result result = new Auto().solve(Request.of(puzzle).withSeed(1));
            boolean solvable = cells[heading.indexOf("answer")].equals("SAT");
            assertThat(result.outcome()).as(line).isEqualTo(solvable ? Outcome.SOLVED : Outcome.NO_SOLUTION);
            result.board().ifPresent(board -> {
                assertThat(Oracle.attackingPairs(board.columns())).isZero();
                assertThat(PuzzleTest.obeys(puzzle, board.columns())).isTrue();
            });
        }
    }
}
