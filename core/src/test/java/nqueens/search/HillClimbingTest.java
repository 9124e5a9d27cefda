package nqueens.search;

import static nqueens.search.HillClimbing.Ties.FIRST;
import static nqueens.search.HillClimbing.Ties.RANDOM;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nqueens.Board;
import nqueens.Oracle;
import nqueens.Outcome;
import nqueens.Queens;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HillClimbingTest {
    private static final Board H17 = Board.of(4, 5, 6, 3, 4, 5, 6, 5);
    private static final Board H1 = Board.of(7, 2, 6, 3, 1, 4, 0, 5);

    @Property(seed = "3", tries = 100)
    void countersMatchAFullRecountAfterAnyMoves(@ForAll @IntRange(min = 1, max = 12) int n, @ForAll long seed) {
        Random random = new Random(seed);
        int[] columns = Oracle.randomColumns(n, seed);
        Position position = new Position(Board.of(columns));
        for (int move = 0; move < 100; move++) {
            int row = random.nextInt(n);
            columns[row] = random.nextInt(n);
            assertThat(position.attackingPairsAfter(row, columns[row])).isEqualTo(Oracle.attackingPairs(columns));
            position.move(row, columns[row]);
            assertThat(position.attackingPairs()).isEqualTo(Oracle.attackingPairs(columns));
        }
    }

    @Test
    void theBooksFirstBoard() {
        assertThat(Queens.read("43254323")).isEqualTo(H17);
        assertThat(H17.attackingPairs()).isEqualTo(17);
        assertThat(successors(H17))
                .hasSize(56)
                .allMatch(h -> h >= 12)
                .filteredOn(h -> h == 12)
                .hasSize(8);
        Position position = new Position(H17);
        assertThat(IntStream.range(0, 8).mapToLong(queen -> position.attackingPairsAfter(queen, 0)))
                .containsExactly(18L, 12L, 14L, 13L, 13L, 12L, 14L, 14L);
    }

    @Test
    void firstBestTiesDescendAsInTheBook() {
        Trace trace = new Trace();
        Result result = new HillClimbing(0, 0, FIRST).solve(Request.from(H17).withObserver(trace));
        assertThat(trace.steps()).extracting(Step::attackingPairs).containsExactly(17L, 12L, 7L, 3L, 2L, 1L);
        assertThat(result.outcome()).isEqualTo(Outcome.STUCK);
        assertThat(result.board()).contains(Board.of(2, 0, 6, 3, 1, 4, 7, 5));
    }

    @Test
    void theBooksLocalMinimum() {
        assertThat(Queens.read("16257483")).isEqualTo(H1);
        assertThat(H1.attackingPairs()).isEqualTo(1);
        assertThat(successors(H1)).allMatch(h -> h >= 2);
        Result result = new HillClimbing(100, 0, RANDOM).solve(Request.from(H1));
        assertThat(result.outcome()).isEqualTo(Outcome.STUCK);
        assertThat(result.steps()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"24748552,24", "32752411,23", "24415124,20", "32543213,11", "11111111,0"})
    void theBooksGeneticFitness(String digits, long fitness) {
        assertThat(28 - Queens.read(digits).attackingPairs()).isEqualTo(fitness);
    }

    @Test
    void randomTiesAreFair() {
        Map<Board, Integer> taken = new HashMap<>();
        for (int seed = 0; seed < 4000; seed++) {
            Result result = new HillClimbing(0, 0, RANDOM)
                    .solve(Request.from(H17).withSeed(seed).withMaxSteps(1));
            taken.merge(result.board().orElseThrow(), 1, Integer::sum);
        }
        assertThat(taken.values()).hasSize(8).allMatch(times -> Math.abs(times - 500) < 80);
    }

    @Property(seed = "4", tries = 200)
    void theSidewaysLimitCountsMovesInARow(@ForAll @IntRange(max = 4) int limit, @ForAll long seed) {
        Trace trace = new Trace();
        Result result = new HillClimbing(limit, 0, RANDOM)
                .solve(Request.of(8).withSeed(seed).withObserver(trace));
        int inARow = 0;
        for (Step move : trace.steps().subList(1, trace.steps().size())) {
            inARow = move.change() == 0 ? inARow + 1 : 0;
            assertThat(move.change()).isNotPositive();
            assertThat(inARow).isLessThanOrEqualTo(limit);
        }
        if (result.outcome() == Outcome.STUCK) {
            long h = result.attackingPairs().orElseThrow();
            long least = inARow == limit ? h : h + 1;
            assertThat(successors(result.board().orElseThrow())).allMatch(successor -> successor >= least);
        }
    }

    private static List<Long> successors(Board board) {
        List<Long> values = new ArrayList<>();
        for (int square = 0; square < 64; square++) {
            int[] columns = board.columns();
            if (columns[square / 8] != square % 8) {
                columns[square / 8] = square % 8;
                values.add(Oracle.attackingPairs(columns));
            }
        }
        return values;
    }
}
