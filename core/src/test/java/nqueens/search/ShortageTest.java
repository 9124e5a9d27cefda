package nqueens.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nqueens.Oracle;
import nqueens.Outcome;
import nqueens.Puzzle;
import nqueens.Queens;
import nqueens.Square;
import nqueens.notation.BoardReader;
import nqueens.search.Shortage.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShortageTest {
    private static int lineOf(Kind kind, int row, int column, int n) {
        return switch (kind) {
            case ROWS -> row;
            case COLUMNS -> column;
            case RISING -> row + column;
            case FALLING -> row - column + n - 1;
        };
    }

    /** The lines of one kind through the open squares of some lines of another. */
    private static Set<Integer> crossed(boolean[][] closed, Kind kind, List<Integer> lines, Kind other) {
        int n = closed.length;
        Set<Integer> crossed = new TreeSet<>();
        for (int square = 0; square < n * n; square++) {
            if (!closed[square / n][square % n] && lines.contains(lineOf(kind, square / n, square % n, n))) {
                crossed.add(lineOf(other, square / n, square % n, n));
            }
        }
        return crossed;
    }

    private static boolean[][] closed(Puzzle puzzle) {
        int n = puzzle.size();
        boolean[][] closed = new boolean[n][n];
        IntStream.range(0, n * n).forEach(i -> closed[i / n][i % n] = Oracle.isClosed(puzzle, i / n, i % n));
        return closed;
    }

    private static void assertProves(Shortage shortage, Puzzle puzzle) {
        assertThat(shortage.kind()).isIn(Kind.ROWS, Kind.COLUMNS);
        assertThat(shortage.lines())
                .doesNotHaveDuplicates()
                .hasSize(shortage.shared().size() + 1);
        assertThat(crossed(closed(puzzle), shortage.kind(), shortage.lines(), shortage.sharedKind()))
                .containsExactlyElementsOf(shortage.shared());
    }

    private static Puzzle blocking(int n, BiPredicate<Integer, Integer> isBlocked) {
        return Puzzle.of(n)
                .withBlocked(IntStream.range(0, n * n)
                        .filter(i -> isBlocked.test(i / n, i % n))
                        .mapToObj(i -> new Square(i / n, i % n))
                        .toList());
    }

    /** The oracle tries every set of rows, and of columns. */
    @Property(seed = "18", tries = 400)
    void oneIsFoundExactlyWhenThereIsOne(@ForAll @IntRange(min = 2, max = 7) int n, @ForAll long seed) {
        Random random = new Random(seed);
        Puzzle puzzle = RandomPuzzles.generate(n, 0, 0.6 * random.nextDouble(), random.nextInt(n + 2), seed);
        boolean[][] closed = closed(puzzle);
        boolean exists = false;
        for (int set = 1; set < 1 << n; set++) {
            int chosen = set;
            List<Integer> lines = IntStream.range(0, n)
                    .filter(i -> (chosen >> i & 1) == 1)
                    .boxed()
                    .toList();
            for (Kind other : Kind.values()) {
                exists |= other != Kind.ROWS
                        && crossed(closed, Kind.ROWS, lines, other).size() < lines.size();
                exists |= other != Kind.COLUMNS
                        && crossed(closed, Kind.COLUMNS, lines, other).size() < lines.size();
            }
        }
        Result result = new Backtracking().solve(Request.of(puzzle));
        assertThat(result.shortage().isPresent()).isEqualTo(exists);
        result.shortage().ifPresent(shortage -> assertProves(shortage, puzzle));
    }

    @Property(seed = "19", tries = 300)
    void itAllowsForFixedQueens(@ForAll @IntRange(min = 8, max = 16) int n, @ForAll long seed) {
        Puzzle puzzle = RandomPuzzles.generate(n, n / 2, 0.05, 0, seed);
        Result result = new Auto().solve(Request.of(puzzle).withSeed(seed));
        assertThat(result.outcome() == Outcome.SOLVED)
                .isEqualTo(!Oracle.solutions(puzzle).isEmpty());
        result.shortage().ifPresent(shortage -> assertProves(shortage, puzzle));
    }

    @ParameterizedTest
    @CsvSource({"blocked-corner,15,COLUMNS", "rows-short-of-columns,14,COLUMNS", "too-few-diagonals,30,RISING"})
    void theHardPuzzlesTakeNoSearch(String name, int lines, Kind scarce) {
        Puzzle puzzle =
                new BoardReader().read(Oracle.text("/hard/" + name + ".json")).puzzle();
        Result result = new Auto().solve(Request.of(puzzle).withMaxSteps(0));
        Shortage shortage = result.shortage().orElseThrow();
        assertProves(shortage, puzzle);
        assertThat(shortage.lines()).hasSize(lines);
        assertThat(shortage.sharedKind()).isEqualTo(scarce);
        assertThat(new Auto().count(Request.of(puzzle).withMaxSteps(0)).outcome())
                .isEqualTo(Outcome.NO_SOLUTION);
        assertThat(new MaskSolver().solve(Request.of(puzzle)).evaluations()).isLessThan(1_000_000);
    }

    /** Two rows share two columns, and attack each other either way. No shortage shows that, and exact cover cannot try. */
    private static Puzzle beyondEverySearch() {
        int n = 10_010;
        return Puzzle.of(n)
                .withBlocked(IntStream.range(4, 2 * n)
                        .mapToObj(i -> new Square(i % 2, i / 2))
                        .toList());
    }

    @Test
    void givingUpIsNotCalledAnInterrupt() {
        assertThatThrownBy(() -> Queens.solve(beyondEverySearch())).hasMessageContaining("gave up");
    }

    @Test
    void anInterruptAfterTheSwapsEndsTheCheckForAShortage() {
        Request request = Request.of(beyondEverySearch()).withSeed(1);
        long[] stepsLeft = {0};
        assertThat(new Swaps()
                        .solve(request.withObserver(step -> stepsLeft[0]++))
                        .outcome())
                .isEqualTo(Outcome.STUCK);
        Result result = new Auto().solve(request.withObserver(step -> {
            if (--stepsLeft[0] == 0) {
                Thread.currentThread().interrupt();
            }
        }));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(result.outcome()).isEqualTo(Outcome.CANCELLED);
    }

    @Test
    void soDoTheirKindsOnALargeBoard() {
        int n = 200;
        int[] outer = IntStream.range(0, 2 * n - 1)
                .filter(k -> Math.abs(k - n + 1) >= n / 2)
                .toArray();
        for (Puzzle puzzle : List.of(
                blocking(n, (row, column) -> row < 100 && column >= 99),
                blocking(n, (row, column) -> column % 5 == 0 && row >= 39),
                Puzzle.of(n).withExcludedRising(outer),
                Puzzle.of(n).withExcludedFalling(outer))) {
            Result result = new Auto().solve(Request.of(puzzle).withSeed(1).withMaxSteps(10_000));
            assertThat(result.outcome()).isEqualTo(Outcome.NO_SOLUTION);
            assertThat(result.shortage()).isPresent();
        }
    }

    /** Twenty rows have twenty columns, until a square that is forced takes the one that they must have. */
    @Test
    void aShortageThatOnlyFollowsFromAForcedQueenIsSeenToo() {
        Puzzle puzzle = blocking(
                90,
                (row, column) ->
                        (row < 20 && column >= 19 && !(row == 0 && column == 60)) || (row == 25 && column != 85));
        Result result = new ExactCover().solve(Request.of(puzzle).withSeed(1).withMaxSteps(500));
        assertThat(result.outcome()).isEqualTo(Outcome.NO_SOLUTION);
        assertThat(result.shortage()).isEmpty();
    }

    /** The first 16 rows need both of two far squares, and row 20 has only two squares, each of which attacks one. */
    @Test
    void andSoIsOneThatFollowsFromEveryChoice() {
        List<Square> spare = new ArrayList<>(List.of(new Square(0, 25), new Square(1, 28)));
        Puzzle puzzle = blocking(
                50,
                (row, column) -> (row < 16 && column >= 14 && !spare.contains(new Square(row, column)))
                        || (row == 20 && column != 45 && column != 47));
        Result result = new ExactCover().solve(Request.of(puzzle).withSeed(1).withMaxSteps(20_000));
        assertThat(result.outcome()).isEqualTo(Outcome.NO_SOLUTION);
        assertThat(result.shortage()).isEmpty();
    }
}
