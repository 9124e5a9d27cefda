package nqueens.notation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.Oracle;
import nqueens.Puzzle;
import nqueens.Square;
import org.junit.jupiter.api.Tag;

/** Whatever is written reads back, with no flags, as the same squares. */
@Tag("one-jdk")
@net.jqwik.api.Tag("one-jdk")
class RoundTripTest {
    @Property(seed = "5", tries = 4000)
    void aBoardReadsBackOrIsRefused(
            @ForAll @IntRange(min = 1, max = 30) int n,
            @ForAll Notation notation,
            @ForAll Orientation by,
            @ForAll @IntRange(max = 1) int base,
            @ForAll long seed) {
        Board board = Board.of(Oracle.randomColumns(n, seed));
        boolean fits = switch (notation) {
            case MINIZINC, ASP, PAIRS, HOLES, ZEROS, SAT, ALIGNED -> false;
            case SQUARES -> n <= 26;
            case DIGITS ->
                n <= 9 && (by == Orientation.COLUMNS || board.transposed().isPresent());
            default -> true;
        };
        String text;
        try {
            text = new BoardWriter(by, base).text(board, notation);
        } catch (BadInputException refusal) {
            assertThat(fits).isFalse();
            return;
        }
        assertThat(fits).isTrue();
        for (BoardReader reader : List.of(new BoardReader(), new BoardReader().forBoards())) {
            assertThat(held(by, reader.read(text)))
                    .as(text)
                    .isEqualTo(Puzzle.of(n).withQueens(board.queens()));
            // Lists of little but 0s and 1s, one below another, are taken for a grid.
            if (n > 3
                    && Arrays.stream(board.columns())
                                    .filter(column -> column > 1)
                                    .count()
                            > n / 3 + 1) {
                assertThat(reader.readAll((text + "\n\n").repeat(3), "")
                                .map(entry -> entry.isReadable()
                                        ? held(by, entry.reading()).queens()
                                        : null))
                        .as(text)
                        .containsExactly(board.queens(), board.queens(), board.queens());
            }
        }
    }

    @Property(seed = "6", tries = 4000)
    void aPuzzleReadsBackOrIsRefused(
            @ForAll @IntRange(min = 1, max = 12) int n,
            @ForAll Notation notation,
            @ForAll Orientation by,
            @ForAll long seed) {
        Random random = new Random(seed);
        Puzzle puzzle = Puzzle.of(n)
                .withQueens(squares(n, random.nextInt(n + 1), random))
                .withBlocked(squares(n, random.nextBoolean() ? 0 : random.nextInt(n * n), random))
                .withExcludedFalling(
                        random.ints(random.nextInt(4) / 3, 0, 2 * n - 1).toArray());
        String text;
        try {
            text = new BoardWriter(by, random.nextInt(2)).text(puzzle, notation);
        } catch (BadInputException refusal) {
            assertThat(notation).isNotIn(Notation.JSON, Notation.ESSENCE);
            return;
        }
        assertThat(held(by, new BoardReader().read(text))).as(text).isEqualTo(puzzle);
        assertThat(held(by, new BoardReader().forPuzzles().read(text))).as(text).isEqualTo(puzzle);
    }

    private static Puzzle held(Orientation by, Reading reading) {
        return reading.by() == by ? reading.puzzle() : reading.puzzle().transposed();
    }

    private static List<Square> squares(int n, int count, Random random) {
        return random.ints(count, 0, n * n)
                .mapToObj(square -> new Square(square / n, square % n))
                .toList();
    }
}
