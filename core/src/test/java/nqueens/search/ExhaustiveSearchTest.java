package nqueens.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nqueens.Board;
import nqueens.Oracle;
import nqueens.Outcome;
import nqueens.Puzzle;
import nqueens.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExhaustiveSearchTest {
    static Stream<ExhaustiveSearch> searches() {
        return Algorithms.all().stream()
                .filter(algorithm -> algorithm.solves() && algorithm.counts())
                .map(algorithm -> (ExhaustiveSearch) algorithm.search());
    }

    @ParameterizedTest
    @MethodSource("searches")
    void listsAndCountsWhatTheOracleFinds(ExhaustiveSearch search) {
        for (int n = 1; n <= 8; n++) {
            List<Board> listed = new ArrayList<>();
            search.list(Request.of(n), listed::add);
            assertThat(listed)
                    .containsExactlyInAnyOrderElementsOf(
                            Oracle.solutions(n).stream().map(Board::of).toList());
            assertThat(search.count(Request.of(n)).solutions()).isEqualTo(Oracle.knownCount(n));
        }
    }

    @Test
    void bruteForceFollowsHeapsOrder() {
        Trace trace = new Trace();
        new BruteForce().solve(Request.of(3).withObserver(trace));
        assertThat(trace.steps().stream()
                        .map(step -> step.board().orElseThrow().toString().replaceAll("\\D", "")))
                .containsExactly("012", "102", "201", "021", "120", "210");
    }

    @Test
    void bruteForceOnEight() {
        Result first = new BruteForce().solve(8);
        assertThat(first.board()).contains(Board.of(4, 6, 1, 5, 2, 0, 3, 7));
        assertThat(first.steps()).isEqualTo(799);
        Result all = new BruteForce().count(Request.of(8));
        assertThat(List.of(all.solutions(), all.steps())).containsExactly(92L, 40_320L);
    }

    @Test
    void backtrackingOnEight() {
        Result first = new Backtracking().solve(8);
        assertThat(first.board()).contains(Board.of(0, 4, 7, 5, 2, 6, 1, 3));
        assertThat(List.of(first.steps(), first.backtracks())).containsExactly(113L, 105L);
        Result all = new Backtracking().count(Request.of(8));
        assertThat(List.of(all.solutions(), all.steps())).containsExactly(92L, 2056L);
    }

    @Test
    void backtrackingOnFour() {
        Result first = new Backtracking().solve(4);
        assertThat(first.board()).contains(Board.of(1, 3, 0, 2));
        assertThat(first.steps()).isEqualTo(8);
        assertThat(new Backtracking().count(Request.of(4)).steps()).isEqualTo(16);
    }

    @Test
    void aLimitMetExactlyStillSolves() {
        assertThat(new Backtracking().solve(Request.of(8).withMaxSteps(113)).outcome())
                .isEqualTo(Outcome.SOLVED);
        assertThat(new Backtracking().solve(Request.of(8).withMaxSteps(112)).outcome())
                .isEqualTo(Outcome.STEP_LIMIT);
    }

    @Test
    void aHopelessSearchKnowsItsSpace() {
        assertThat(new BruteForce().warning(30, false).orElseThrow()).contains("30! = 2.65e+32");
        assertThat(new BruteForce().warning(8, true)).isEmpty();
    }

    @Test
    void aFalseSolutionIsNotCounted() {
        ExhaustiveSearch liar = run -> run.found(new int[] {0, 1, 2, 3});
        assertThatThrownBy(() -> liar.count(Request.of(4))).hasMessageContaining("no solution");
        ExhaustiveSearch heedless = run -> run.found(new int[] {1, 3, 0, 2});
        assertThat(heedless.count(Request.of(4)).solutions()).isOne();
        Puzzle blocked = Puzzle.of(4).withBlocked(List.of(new Square(0, 1)));
        assertThatThrownBy(() -> heedless.count(Request.of(blocked))).hasMessageContaining("no solution");
    }
}
