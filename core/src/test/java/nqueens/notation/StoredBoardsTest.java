package nqueens.notation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Square;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that the first release wrote. Every later one must read them whole, so they never change. */
class StoredBoardsTest {
    private static Reading read(String name) throws IOException {
        try (InputStream file = StoredBoardsTest.class.getResourceAsStream("/boards/" + name)) {
            return new BoardReader().read(file);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "text",
                "list",
                "grid",
                "digits",
                "squares",
                "fen",
                "leetcode",
                "csv",
                "json",
                "by-columns-base-1"
            })
    void aBoard(String format) throws IOException {
        Reading reading = read("release-1." + format);
        Board byRows = reading.by() == Orientation.ROWS
                ? reading.board()
                : reading.board().transposed().orElseThrow();
        Board written = Board.of(0, 4, 7, 5, 2, 6, 1, 3);
        assertThat(format.startsWith("by-columns") ? reading.board() : byRows).isEqualTo(written);
    }

    @ParameterizedTest
    @ValueSource(strings = {"essence", "json"})
    void aPuzzle(String format) throws IOException {
        Puzzle puzzle = read("release-1-puzzle." + format).puzzle();
        assertThat(puzzle)
                .isEqualTo(Puzzle.of(6)
                        .withQueens(List.of(new Square(4, 2)))
                        .withBlocked(List.of(new Square(1, 2), new Square(5, 3)))
                        .withExcludedFalling(1, 5));
    }
}
