package nqueens.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nqueens.Board;
import nqueens.Oracle;
import nqueens.Outcome;
import nqueens.search.AStar.Heuristic;
import nqueens.search.internal.paths.SurplusQueens;
import org.junit.jupiter.api.Test;

class PathSearchTest {
    private static int differences(int[] one, int[] other) {
        return (int) IntStream.range(0, one.length)
                .filter(row -> one[row] != other[row])
                .count();
    }

    private static int movesToNearestSolution(int[] columns) {
        return Oracle.solutions(columns.length).stream()
                .mapToInt(solution -> differences(columns, solution))
                .min()
                .orElseThrow();
    }

    @Property(tries = 60, seed = "16")
    void theFewestMovesAreThoseToTheNearestOfAllSolutions(
            @ForAll @IntRange(min = 4, max = 7) int n, @ForAll long seed) {
        int[] start = Oracle.randomColumns(n, seed);
        for (Search search : List.of(
                new BreadthFirst(64),
                new IterativeDeepening(),
                new AStar(Heuristic.SURPLUS_QUEENS, 64),
                new AStar(Heuristic.NONE, 64))) {
            Result result = search.solve(Request.from(Board.of(start)));
            assertThat(result.moves()).as(search.toString()).hasValue(movesToNearestSolution(start));
            assertThat(result.isShortest()).isTrue();
            assertThat(result.usedChance()).isFalse();
            assertThat(result.path())
                    .startsWith(Board.of(start))
                    .endsWith(result.board().orElseThrow());
        }
    }

    @Property(tries = 300, seed = "16")
    void surplusQueensNeverOverestimates(
            @ForAll @IntRange(min = 4, max = 8) int n, @ForAll long seed, @ForAll @IntRange(max = 63) int square) {
        int[] columns = Oracle.randomColumns(n, seed);
        int estimate = new SurplusQueens(Board.of(columns)).after(square / 8 % n, square % n);
        columns[square / 8 % n] = square % n;
        long fewestLines = IntStream.of(-1, 0, 1)
                .mapToLong(slope -> IntStream.range(0, n)
                        .map(row -> columns[row] + slope * row)
                        .distinct()
                        .count())
                .min()
                .orElseThrow();
        assertThat(estimate).isEqualTo(n - fewestLines).isLessThanOrEqualTo(movesToNearestSolution(columns));
    }

    @Test
    void attackingPairsCanMissTheShortestPathAndNeverClaimsIt() {
        Request book = Request.from(Board.of(4, 5, 6, 3, 4, 5, 6, 5));
        Result result = new AStar(Heuristic.ATTACKING_PAIRS, 64).solve(book);
        assertThat(result.moves().orElseThrow())
                .isGreaterThan(movesToNearestSolution(book.start().orElseThrow().columns()));
        assertThat(result.isShortest()).isFalse();
    }

    @Test
    void oneMoveIsPlainlyTheFewest() {
        assertThat(new AStar(Heuristic.ATTACKING_PAIRS, 1)
                        .solve(Request.from(Board.of(1, 3, 0, 0)))
                        .isShortest())
                .isTrue();
    }

    @Test
    void theFrontierIsWhatIsStoredAndNotYetExpanded() {
        for (Search search : List.of(new BreadthFirst(64), new AStar(Heuristic.SURPLUS_QUEENS, 64))) {
            Trace trace = new Trace();
            search.solve(Request.from(Board.of(0, 1, 2, 3, 4, 5)).withObserver(trace));
            Set<Board> expanded = new HashSet<>();
            for (Step step : trace.steps().subList(1, trace.steps().size() - 1)) {
                Reason.Frontier frontier = step.reason(Reason.Frontier.class).orElseThrow();
                assertThat(expanded.add(step.board().orElseThrow())).isTrue();
                assertThat(frontier.waiting()).isEqualTo(frontier.stored() - expanded.size());
                assertThat(frontier.held())
                        .hasSize((int) Math.min(4, frontier.waiting()))
                        .noneMatch(expanded::contains);
            }
        }
    }

    @Test
    void breadthFirstCountsWhatTheBooksPseudocodeDoes() {
        for (int seed = 0; seed < 10; seed++) {
            List<Integer> start =
                    IntStream.of(Oracle.randomColumns(5, seed)).boxed().toList();
            Set<List<Integer>> reached = new HashSet<>(List.of(start));
            Deque<List<Integer>> frontier = new ArrayDeque<>(reached);
            long expanded = 0;
            long generated = 1;
            for (boolean found = h(start) == 0; !found; expanded++) {
                List<Integer> board = frontier.remove();
                for (int square = 0; square < 25 && !found; square++) {
                    List<Integer> child = new ArrayList<>(board);
                    generated += child.set(square / 5, square % 5) == square % 5 ? 0 : 1;
                    found = reached.add(child) && frontier.add(child) && h(child) == 0;
                }
            }
            Result result = new BreadthFirst(64).solve(Request.from(Board.of(Oracle.randomColumns(5, seed))));
            assertThat(List.of(
                            result.steps(),
                            result.evaluations(),
                            result.mostStored().orElseThrow()))
                    .containsExactly(expanded, generated, (long) reached.size());
        }
    }

    private static long h(List<Integer> board) {
        return Oracle.attackingPairs(board.stream().mapToInt(Integer::intValue).toArray());
    }

    @Test
    void iterativeDeepeningStoresOnlyItsPath() {
        Result result = new IterativeDeepening().solve(Request.from(Board.of(new int[6])));
        assertThat(result.mostStored()).hasValue(result.path().size());
    }

    @Test
    void reachingTheMemoryLimitIsGivingUp() {
        for (Search search : List.of(new BreadthFirst(1), new AStar(Heuristic.SURPLUS_QUEENS, 1))) {
            Result result = search.solve(Request.of(30).withSeed(1));
            assertThat(result.outcome()).isEqualTo(Outcome.STUCK);
            assertThat(result.impasse()).hasValue(Impasse.MEMORY_LIMIT);
            assertThat(result.moves()).isEmpty();
            assertThat(result.isShortest()).isFalse();
            assertThat(result.mostStored().orElseThrow()).isBetween(10_000L, (1L << 20) / 30);
        }
    }

    @Test
    void aPathWithAJumpInItIsCaught() {
        Search liar = run -> run.foundPath(List.of(Board.of(0, 0, 0, 0), Board.of(1, 3, 0, 2)));
        assertThatThrownBy(() -> liar.solve(4)).hasMessageContaining("moves 3 queens");
    }
}
