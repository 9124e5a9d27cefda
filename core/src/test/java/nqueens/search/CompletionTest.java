package nqueens.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nqueens.Board;
import nqueens.Oracle;
import nqueens.Outcome;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.search.Shortage.Kind;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Puzzles that are mostly fixed queens, and those that need a long search. */
@Tag("one-jdk")
@net.jqwik.api.Tag("one-jdk")
class CompletionTest {
    private static final Board LARGE =
            new Swaps().solve(Request.of(100_000).withSeed(1)).board().orElseThrow();

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 10, 30, 100, 1000, 12_000})
    void aNearlyFullBoardOfAnySizeIsCompleted(int emptyRows) {
        Puzzle puzzle = Oracle.withEmptyRows(LARGE, emptyRows, emptyRows);
        Result result = new Auto().solve(Request.of(puzzle).withSeed(1));
        assertThat(result.outcome()).isEqualTo(Outcome.SOLVED);
        assertThat(result.board().orElseThrow().isSolution()).isTrue();
        assertThat(PuzzleTest.obeys(puzzle, result.board().orElseThrow().columns()))
                .isTrue();
        assertThat(result.searchSteps()).isBetween((long) emptyRows, 2000 + 25L * emptyRows);
    }

    @Test
    void andOneThatCannotBeSaysWhy() {
        Puzzle puzzle = Puzzle.of(LARGE.size())
                .withQueens(LARGE.queens().subList(1, LARGE.size()))
                .withBlocked(List.of(new Square(0, LARGE.column(0))));
        assertThat(new Auto().solve(Request.of(puzzle)).shortage().orElseThrow().lines())
                .containsExactly(0);
    }

    @Test
    void aPuzzleTooLargeToSearchMayStillHaveAShortage() {
        int n = 20_000;
        List<Square> twoRows = IntStream.range(2, 2 * n)
                .mapToObj(i -> new Square(5 + i % 2, i / 2))
                .toList();
        Result result =
                new Auto().solve(Request.of(Puzzle.of(n).withBlocked(twoRows)).withSeed(1));
        assertThat(result.shortage()).contains(new Shortage(Kind.ROWS, List.of(5, 6), Kind.COLUMNS, List.of(0)));

        List<Square> twoColumns = twoRows.stream()
                .map(square -> new Square(square.column(), square.row()))
                .toList();
        assertThat(new Auto()
                        .solve(Request.of(Puzzle.of(n).withBlocked(twoColumns)).withSeed(1))
                        .shortage())
                .contains(new Shortage(Kind.COLUMNS, List.of(5, 6), Kind.ROWS, List.of(0)));

        // Here the two rows have two columns, but both ways attack: there is no shortage, so nothing is proved.
        Result unproved = new Auto()
                .solve(Request.of(Puzzle.of(n).withBlocked(twoRows.subList(2, twoRows.size())))
                        .withSeed(1));
        assertThat(unproved.outcome()).isEqualTo(Outcome.STUCK);
    }

    @Test
    void tooManyEmptyRowsAreRefusedAsSuch() {
        assertThatThrownBy(() -> new ExactCover().solve(Request.of(Oracle.withEmptyRows(LARGE, 10_001, 1))))
                .hasMessageContaining("10001 empty rows");
    }

    @Property(seed = "18", tries = 60)
    void fixedQueensAreMarkedAndAreNoEffort(@ForAll @IntRange(min = 1, max = 12) int queens, @ForAll long seed) {
        Request request =
                Request.of(RandomPuzzles.generate(24, queens, 0.5, 0, seed)).withSeed(seed);
        for (Search search : List.of(new ExactCover(), new Swaps(), new MaskSolver())) {
            Trace trace = new Trace();
            Result watched = search.solve(request.withObserver(trace));
            Result unwatched = search.solve(request);
            long own = trace.steps().stream()
                    .filter(step -> step.kind() == Step.Kind.PLACE || step.kind() == Step.Kind.MOVE)
                    .filter(step -> step.reason(Reason.Fixed.class).isEmpty())
                    .count();
            assertThat(watched.searchSteps()).isEqualTo(unwatched.searchSteps()).isEqualTo(own);
            assertThat(watched.steps()).isEqualTo(unwatched.steps());
            assertThat(watched.board()).isEqualTo(unwatched.board());
        }
    }

    /** Counting runs no refuter, so it is the check of one. */
    @Property(seed = "18", tries = 25)
    void theRefuterNeverDeniesASolution(@ForAll long seed) {
        Request request =
                Request.of(RandomPuzzles.generate(38, 0, 0.825, 0, seed)).withSeed(seed);
        Outcome expected = new ExactCover().list(request, solution -> false).outcome();
        assertThat(new ExactCover().solve(request).outcome()).isEqualTo(expected);
        assertThat(new MaskSolver().solve(request).outcome()).isEqualTo(expected);
    }

    /** These are the steps of release 1.0.0, which had no refuter. Each run is long enough to give it turns. */
    @ParameterizedTest
    @CsvSource({"2,11612", "3,3644", "4,10360", "6,12616", "7,23325"})
    void andItChangesNoSolvedRun(long seed, long steps) {
        Result result = new Auto()
                .solve(Request.of(RandomPuzzles.generate(44, 0, 0.84, 0, seed)).withSeed(seed));
        assertThat(result.outcome()).isEqualTo(Outcome.SOLVED);
        assertThat(result.steps()).isEqualTo(steps);
    }
}
