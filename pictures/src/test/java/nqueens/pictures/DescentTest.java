package nqueens.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import nqueens.Board;
import nqueens.search.Algorithms;
import nqueens.search.Annealing;
import nqueens.search.HillClimbing;
import nqueens.search.HillClimbing.Ties;
import nqueens.search.Request;
import nqueens.search.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DescentTest {
    private static final Descent TEXTBOOK =
            Descent.of(new HillClimbing(0, 0, Ties.FIRST), Request.from(Board.of(4, 5, 6, 3, 4, 5, 6, 5)));

    @Test
    void theTextbookRunSticksInALocalMinimum() {
        Drawn drawn = Drawn.of(new Pictures().descent(TEXTBOOK));
        assertThat(drawn.texts())
                .containsSubsequence("h = 17", "h = 12", "h = 7", "h = 3", "h = 2", "h = 1", "Surface", "Slice")
                .contains("local minimum")
                .doesNotContain("solution", "restart", "sideways move");
        assertThat(drawn.words()).contains("Gave up when stuck").doesNotContain("Thinned");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"hill-climbing", "gradient-descent", "first-choice", "stochastic", "annealing", "min-conflicts"})
    void everyHeightIsTheTrueHOfANeighbourOfTheRun(String algorithm) {
        for (int n : new int[] {1, 4, 8, 21, 201}) {
            List<int[]> visited = new ArrayList<>();
            Request request = Request.of(n).withSeed(n).withMaxSteps(n > 100 ? 3 : 3000);
            Descent descent = Descent.of(Algorithms.named(algorithm).search(), request.withObserver(step -> {
                int[] columns = step.board()
                        .map(Board::columns)
                        .orElseGet(() -> visited.get(visited.size() - 1).clone());
                if (step.kind() == Step.Kind.MOVE) {
                    columns[step.row()] = step.to();
                }
                visited.add(columns);
            }));
            Landscape land = descent.landscape();
            assertThat(land.index(land.rows() - 1)).isEqualTo(visited.size() - 1);
            for (int row = 0; row < land.rows(); row++) {
                int[] run = visited.get((int) land.index(row));
                for (int lane = 0; lane < Landscape.LANES; lane++) {
                    int[] board = land.board(row, lane).columns();
                    assertThat(land.height(row, lane)).isEqualTo(Drawn.naiveAttacks(board));
                    assertThat(IntStream.range(0, n)
                                    .filter(queen -> board[queen] != run[queen])
                                    .count())
                            .isEqualTo(lane == Landscape.MIDDLE || n == 1 ? 0 : 1);
                }
            }
            assertThat(Drawn.of(new Pictures().descent(descent)).words()).contains("seed " + n);
        }
    }

    @Test
    void theSliceHoldsTrueHeights() {
        Drawn drawn = Drawn.of(new Pictures().descent(TEXTBOOK, Descent.View.SLICE));
        int[] queens = Arrays.stream(TEXTBOOK.run.lastMovers()).sorted().toArray();
        int[] columns = TEXTBOOK.result().board().orElseThrow().columns();
        List<String> expected = new ArrayList<>();
        for (int cell = 0; cell < 64; cell++) {
            columns[queens[0]] = cell / 8;
            columns[queens[1]] = cell % 8;
            expected.add(Long.toString(Drawn.naiveAttacks(columns)));
        }
        assertThat(drawn.texts()).containsSequence(expected);
    }

    @Test
    void aMillionStepsAreThinnedAndKeepTheirExtremes() {
        long[] highest = {0};
        Request request = Request.of(40).withSeed(1).withMaxSteps(1_000_000);
        Descent descent = Descent.of(
                new Annealing(1000, 0.999999, 0),
                request.withObserver(step -> highest[0] = Math.max(highest[0], step.attackingPairs())));
        assertThat(descent.run.frames().size()).isBetween(500, 1002);
        assertThat(descent.run.frames().stream()
                        .mapToLong(frame -> frame.stretch().high())
                        .max())
                .hasValue(highest[0]);
        assertThat(Drawn.of(new Pictures().descent(descent)).words()).contains("Thinned to", "1,000,001 boards");
    }

    @Test
    void aGifHasAnImageForEachBoard() throws IOException {
        byte[] gif = Drawn.bytes(new Pictures().descent(TEXTBOOK), Picture.Format.GIF);
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(gif)));
        assertThat(reader.getNumImages(true)).isEqualTo(6);
        assertThat(reader.getHeight(5)).isEqualTo(reader.getHeight(0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a-star", "las-vegas", "backtracking", "swaps", "auto"})
    void otherSearchesAreRefused(String algorithm) {
        assertThatThrownBy(() -> Descent.of(Algorithms.named(algorithm).search(), Request.of(8)))
                .hasMessageContaining("is no local search");
    }
}
