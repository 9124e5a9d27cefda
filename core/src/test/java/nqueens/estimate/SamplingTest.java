package nqueens.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nqueens.Board;
import nqueens.Oracle;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.estimate.Approximation.Doubt;
import nqueens.search.Backtracking;
import nqueens.search.RandomPuzzles;
import nqueens.search.Request;
import nqueens.search.SeededRandom;
import nqueens.search.Swaps;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("one-jdk")
@net.jqwik.api.Tag("one-jdk")
class SamplingTest {
    private static boolean holds(Approximation estimate, double value, double margins) {
        List<Double> ends = estimate.log10Interval();
        return Math.abs(estimate.log10().orElseThrow() - Math.log10(value))
                <= margins * (ends.get(1) - ends.get(0)) / 2;
    }

    private static long heldOf100(double value, LongFunction<Approximation> bySeed) {
        return LongStream.rangeClosed(1, 100)
                .filter(seed -> holds(bySeed.apply(seed), value, 1))
                .count();
    }

    private static Approximation annealed(Puzzle puzzle, int trips, long seed) {
        return Sampling.of(puzzle).method("annealing").samples(trips).seed(seed).solutions();
    }

    private static double margin(Approximation estimate) {
        return estimate.log10Interval().get(1) - estimate.log10().orElseThrow();
    }

    /** An interval that always holds the value would be too wide to be a 95% one. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"8,300", "12,2000", "27,3000"})
    void mostIntervalsHoldTheKnownCount(int n, int samples) {
        assertThat(heldOf100(
                        (double) Oracle.knownCount(n),
                        seed -> Sampling.of(n).seed(seed).samples(samples).solutions()))
                .isBetween(90L, 99L);
    }

    @Test
    void soDoThoseOfAnnealing() {
        assertThat(heldOf100((double) Oracle.knownCount(27), seed -> annealed(Puzzle.of(27), 16, seed)))
                .isBetween(90L, 99L);
    }

    /** Row i may take its own column, the next row's, or row 0's. A probe meets the i-th solution once in 2^i. */
    @Test
    void anIntervalReachesTheSolutionsThatProbesMiss() {
        Board full = new Swaps().solve(Request.of(8000).withSeed(1)).board().orElseThrow();
        List<Integer> chain = new ArrayList<>(List.of(0));
        List<Square> open = new ArrayList<>(full.queens());
        for (int row = 1; row < full.size() && chain.size() < 42; row++) {
            List<Square> more =
                    List.of(new Square(chain.get(chain.size() - 1), full.column(row)), new Square(row, full.column(0)));
            if (!shareADiagonal(more.get(0), more.get(1))
                    && open.stream().noneMatch(one -> more.stream().anyMatch(other -> shareADiagonal(one, other)))) {
                chain.add(row);
                open.addAll(more);
            }
        }
        Puzzle puzzle = Puzzle.of(full.size())
                .withQueens(full.queens().stream()
                        .filter(queen -> !chain.contains(queen.row()))
                        .toList())
                .withBlocked(chain.stream()
                        .flatMap(row -> chain.stream().map(other -> new Square(row, full.column(other))))
                        .filter(square -> !open.contains(square))
                        .toList());
        assertThat(chain).hasSize(42);
        assertThat(LongStream.range(0, 6)
                        .mapToObj(seed ->
                                Sampling.of(puzzle).seed(seed).samples(50_000).solutions())
                        .filter(estimate -> estimate.exactCount().orElse(0) != 42))
                .isNotEmpty()
                .allMatch(estimate -> estimate.log10().orElseThrow() < Math.log10(30) && holds(estimate, 42, 1.001));
    }

    private static boolean shareADiagonal(Square one, Square other) {
        return Math.abs(one.row() - other.row()) == Math.abs(one.column() - other.column());
    }

    @Test
    void soDoThoseOfTheTree() {
        assertThat(heldOf100(
                        2056, seed -> Sampling.of(8).seed(seed).samples(200).tree()))
                .isBetween(90L, 99L);
    }

    @Property(seed = "18", tries = 60)
    void aPuzzlesEstimatesFitTheOracle(@ForAll @IntRange(min = 1, max = 10) int n, @ForAll long seed) {
        Puzzle puzzle = Oracle.anyPuzzle(n, seed);
        Sampling sampling = Sampling.of(puzzle).seed(seed).samples(5000);
        int solutions = Oracle.solutions(puzzle).size();
        if (solutions == 0) {
            assertThat(sampling.solutions().doubt()).contains(Doubt.NO_SOLUTION);
            assertThat(sampling.solutions().log10()).isEmpty();
        } else {
            assertThat(holds(sampling.solutions(), solutions, 2)).isTrue();
            assertThat(holds(
                            sampling.tree(),
                            (double)
                                    new Backtracking().count(Request.of(puzzle)).steps(),
                            2))
                    .isTrue();
        }
    }

    @net.jqwik.api.Tag("slow")
    @Property(seed = "18", tries = 8)
    void annealingObeysEveryKindOfConstraint(@ForAll long seed) {
        Puzzle puzzle = RandomPuzzles.generate(15, 1, 0.05, 2, seed);
        Approximation estimate = annealed(puzzle, 200, seed);
        assertThat(margin(estimate)).isLessThan(0.3);
        assertThat(holds(estimate, Oracle.solutions(puzzle).size(), 1)).isTrue();
    }

    @Test
    void theTwoMethodsAgreeWhereTheyMeet() {
        Approximation probed = Sampling.of(64).seed(1).samples(50_000).solutions();
        Approximation annealed = annealed(Puzzle.of(64), 100, 1);
        assertThat(probed.method()).isEqualTo("probes");
        assertThat(annealed.log10().orElseThrow())
                .isCloseTo(probed.log10().orElseThrow(), within(margin(annealed) + margin(probed)));
    }

    /** Simkin: ln Q(n) / n approaches ln n - 1.944. */
    @Test
    void aLargeBoardIsNearTheAsymptote() {
        double ln = Sampling.of(1000).seed(1).samples(4).solutions().log10().orElseThrow() * Math.log(10);
        assertThat(ln / 1000).isCloseTo(Math.log(1000) - 1.944, within(0.012));
    }

    @Test
    void withNoColdTheChainIsAtEveryBoardAlike() {
        Puzzle puzzle = Puzzle.of(9)
                .withQueens(List.of(new Square(0, 2)))
                .withBlocked(List.of(new Square(1, 5)))
                .withExcludedRising(15)
                .withExcludedFalling(1);
        SwapChain chain = new SwapChain(puzzle, SwapChain.blockedSquares(puzzle));
        SeededRandom random = new SeededRandom(1);
        chain.scramble(random);
        // With every swap taken, the share of sweeps that end with no fault is that of solutions among the 8! boards.
        long atSolution = IntStream.range(0, 2_000_000)
                .filter(i -> {
                    chain.sweep(1, random);
                    return chain.faults() <= 0;
                })
                .count();
        double expected = 2e6 * Oracle.solutions(puzzle).size() / 40_320;
        assertThat(expected).isGreaterThan(100);
        assertThat((double) atSolution).isCloseTo(expected, within(4 * Math.sqrt(expected)));
    }

    @ParameterizedTest
    @CsvSource({"20,4321", "70,9"})
    void aSeedRepeatsOnAnyNumberOfThreads(int n, int samples) {
        Approximation one = Sampling.of(n).seed(5).samples(samples).threads(1).solutions();
        Approximation many = Sampling.of(n).seed(5).samples(samples).threads(7).solutions();
        assertThat(one.samples()).isEqualTo(samples);
        assertThat(many.log10Interval()).hasSize(2).isEqualTo(one.log10Interval());
        assertThat(Sampling.of(n).seed(6).samples(samples).solutions().log10()).isNotEqualTo(one.log10());
    }

    @Test
    void aTimedRunIsRepeatedByItsSamples() {
        Approximation timed =
                Sampling.of(14).seed(5).timeLimit(Duration.ofSeconds(1)).solutions();
        assertThat(Sampling.of(14).seed(5).samples(timed.samples()).solutions().log10())
                .isEqualTo(timed.log10());
    }

    @Test
    void thinEvidenceGivesNoNumber() {
        assertThat(Sampling.of(30).seed(1).samples(3).solutions().doubt()).isPresent();
        assertThat(Sampling.of(100).seed(1).samples(2).solutions().doubt()).contains(Doubt.TOO_FEW_SAMPLES);
        assertThat(Sampling.of(10_000)
                        .timeLimit(Duration.ofMillis(1))
                        .solutions()
                        .doubt())
                .contains(Doubt.NO_SAMPLES);
        Puzzle walled = Puzzle.of(70)
                .withBlocked(IntStream.range(0, 70)
                        .mapToObj(row -> new Square(row, 3))
                        .toList());
        assertThat(Sampling.of(walled).samples(8).solutions().doubt()).contains(Doubt.NOTHING_FOUND);
    }

    @Test
    void anInterruptEndsIt() {
        Thread.currentThread().interrupt();
        assertThatThrownBy(Sampling.of(100)::solutions).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
