package nqueens.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import nqueens.Board;
import nqueens.NotEnoughMemoryException;
import nqueens.Oracle;
import nqueens.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalSearchTest {
    private static final Board LOCAL_MINIMUM = Board.of(7, 2, 6, 3, 1, 4, 0, 5);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "first-choice",
                "stochastic",
                "annealing",
                "beam",
                "genetic",
                "min-conflicts",
                "forward-checking",
                "construction",
                "swaps"
            })
    void theDefaultsSolveEightAndTwenty(String name) {
        for (int n : new int[] {8, 20}) {
            for (int seed = 0; seed < 10; seed++) {
                Result result = Algorithms.named(name)
                        .search()
                        .solve(Request.of(n).withSeed(seed).withMaxSteps(100_000));
                assertThat(result.outcome()).isEqualTo(Outcome.SOLVED);
                assertThat(Oracle.attackingPairs(result.board().orElseThrow().columns()))
                        .isZero();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"first-choice", "stochastic"})
    void aClimberNeverGoesUpAndSticksAtALocalMinimum(String name) {
        Search search = Algorithms.named(name).search(Map.of("restarts", "0", "sideways", "0"));
        assertThat(search.solve(Request.from(LOCAL_MINIMUM)).outcome()).isEqualTo(Outcome.STUCK);
        for (int seed = 0; seed < 100; seed++) {
            Trace trace = new Trace();
            Result result = search.solve(Request.of(8).withSeed(seed).withObserver(trace));
            assertThat(trace.steps().subList(1, trace.steps().size())).allMatch(step -> step.change() < 0);
            Result steepest = new HillClimbing(0, 0, HillClimbing.Ties.FIRST)
                    .solve(Request.from(result.board().orElseThrow()));
            assertThat(steepest.steps()).isZero();
        }
    }

    @Test
    void annealingClimbsOutOfALocalMinimum() {
        Trace trace = new Trace();
        Result result = new Annealing(0.5, 0.999, 0)
                .solve(Request.from(LOCAL_MINIMUM).withSeed(1).withObserver(trace));
        assertThat(trace.steps().get(1).change()).isPositive();
        assertThat(result.outcome()).isEqualTo(Outcome.SOLVED);
    }

    @Test
    void aBeamOfOneTakesTheBestSuccessor() {
        Request request = Request.from(Board.of(4, 5, 6, 3, 4, 5, 6, 5)).withMaxSteps(1);
        assertThat(new Beam(1, 5, 0).solve(request).attackingPairs()).hasValue(12);
    }

    @Test
    void theBestOfAPopulationNeverGetsWorse() {
        Trace trace = new Trace();
        new Genetic(20, 1, 50, 0).solve(Request.of(20).withSeed(1).withObserver(trace));
        assertThat(trace.steps().stream().map(step -> -step.attackingPairs()).toList())
                .hasSizeGreaterThan(50)
                .isSorted();
    }

    @Test
    void minConflictsMovesOnlyAttackedQueensToTheirBestSquares() {
        for (int seed = 0; seed < 20; seed++) {
            int[] columns = Oracle.randomColumns(12, seed);
            Trace trace = new Trace();
            new MinConflicts(50, 0)
                    .solve(Request.from(Board.of(columns)).withSeed(seed).withObserver(trace));
            for (Step move : trace.steps().subList(1, trace.steps().size())) {
                assertThat(new Position(Board.of(columns)).conflicts(move.row()))
                        .isPositive();
                for (int column = 0; column < columns.length; column++) {
                    columns[move.row()] = column;
                    assertThat(Oracle.attackingPairs(columns)).isGreaterThanOrEqualTo(move.attackingPairs());
                }
                columns[move.row()] = move.to();
            }
        }
    }

    @Test
    void minConflictsNeedsFewStepsOnALargeBoard() {
        Result result = new MinConflicts(500, 0).solve(Request.of(100_000).withSeed(1));
        assertThat(result.outcome()).isEqualTo(Outcome.SOLVED);
        assertThat(result.steps()).isLessThan(1000);
    }

    @Test
    void forwardCheckingPlacesFewerQueensThanBacktracking() {
        assertThat(new ForwardChecking().solve(20).steps())
                .isLessThan(new Backtracking().solve(20).steps() / 100);
    }

    @Test
    void constructionAndSwapsSolveEverySize() {
        for (int n = 4; n <= 300; n++) {
            for (Search search : List.of(new Construction(), new Swaps())) {
                Board board = search.solve(Request.of(n).withSeed(n)).board().orElseThrow();
                assertThat(Oracle.attackingPairs(board.columns())).isZero();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {65_535, 65_536, 65_537, 300_001})
    void swapsGivesEachSeedItsOwnLargeSolution(int n) {
        Set<Board> boards = new HashSet<>();
        for (int seed = 0; seed < 3; seed++) {
            Board board =
                    new Swaps().solve(Request.of(n).withSeed(seed)).board().orElseThrow();
            for (int slope : new int[] {-1, 0, 1}) {
                assertThat(IntStream.range(0, n)
                                .map(row -> board.column(row) + slope * row)
                                .distinct()
                                .count())
                        .isEqualTo(n);
            }
            boards.add(board);
        }
        assertThat(boards.size()).isEqualTo(3);
        long[] seen = {0};
        Result watched = new Swaps().solve(Request.of(n).withSeed(0).withObserver(step -> seen[0]++));
        assertThat(boards.contains(watched.board().orElseThrow())).isTrue();
        assertThat(seen[0]).isEqualTo(1 + watched.steps());
    }

    @Test
    void aBoardThatTheHeapCannotHoldIsRefusedAtOnce() {
        assertThatThrownBy(() -> new Swaps().solve(1_000_000_000))
                .isInstanceOf(NotEnoughMemoryException.class)
                .hasMessageContaining("needs about 4");
    }
}
