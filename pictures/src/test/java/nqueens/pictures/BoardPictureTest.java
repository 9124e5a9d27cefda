package nqueens.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.notation.Orientation;
import nqueens.pictures.internal.canvas.Ink;
import nqueens.search.Algorithms;
import nqueens.search.Request;
import nqueens.search.Result;
import nqueens.search.Swaps;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

class BoardPictureTest {
    private static final Board TEXTBOOK = Board.of(4, 5, 6, 3, 4, 5, 6, 5);

    @Test
    void theTextbookFigure() {
        Drawn drawn =
                Drawn.of(new Pictures().withOrientation(Orientation.COLUMNS).successors(TEXTBOOK));
        List<Element> numbers = drawn.with("text", "font-size", "31.20");
        assertThat(numbers).hasSize(56);
        assertThat(numbers.stream()
                        .filter(text -> Double.parseDouble(text.getAttribute("y")) < 80)
                        .map(Element::getTextContent))
                .containsExactly("18", "12", "14", "13", "13", "12", "14", "14");
        assertThat(drawn.with("path", "fill", Ink.YELLOW))
                .as("eight best, and the legend")
                .hasSize(9);
    }

    @Test
    void everyAttackingPairHasALine() {
        Random random = new Random(1);
        for (int n = 1; n <= 20; n++) {
            int[] columns = random.ints(n, 0, n).toArray();
            Drawn drawn = Drawn.of(new Pictures().board(Board.of(columns)));
            assertThat(drawn.with("line", "stroke", Ink.RED)).hasSize((int) Drawn.naiveAttacks(columns));
        }
    }

    @Test
    void aPuzzleShowsItsConstraints() {
        Puzzle puzzle = Puzzle.of(5).withQueens(List.of(new Square(0, 1))).withExcludedRising(4);
        Drawn drawn = Drawn.of(new Pictures().board(puzzle, puzzle.queens()));
        assertThat(drawn.with("path", "fill", Ink.CLOSED))
                .as("five squares, and the legend")
                .hasSize(6);
        assertThat(drawn.texts()).contains("fixed queen", "blocked square").doesNotContain("queen");
    }

    @ParameterizedTest
    @ValueSource(ints = {129, 5000, 5001, 2_000_000})
    void aLargeBoardStaysSmall(int n) {
        Request request = Request.of(n).withSeed(7);
        Picture picture = new Pictures().result(request, new Swaps().solve(request));
        assertThat(picture.svg().length()).isLessThan(1_000_000);
        assertThat(Drawn.of(picture).words()).contains("seed 7");
    }

    @Test
    void aNameStaysText() {
        Request request = Request.from(TEXTBOOK);
        Result result = Algorithms.named("hill-climbing").search().solve(request);
        Drawn drawn = Drawn.of(new Pictures().withName("<script>&\"\0").result(request, result));
        assertThat(drawn.all("script")).isEmpty();
        assertThat(drawn.words()).contains("<script>&\"", "Start: h = 17", "End: h = ");
    }

    @Test
    void aPngHasTheInkOfItsSvg(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("board.PNG");
        new Pictures().board(TEXTBOOK).save(file);
        BufferedImage image = ImageIO.read(file.toFile());
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        assertThat(Arrays.stream(pixels).distinct().toArray())
                .contains(
                        Color.decode(Ink.RED).getRGB(),
                        Color.decode(Ink.DARK_SQUARE).getRGB());
    }

    @Test
    void aFormatThatItLacksLeavesTheFileAlone(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("board.dot"), "mine");
        assertThatThrownBy(() -> new Pictures().board(TEXTBOOK).save(file)).hasMessageContaining("[svg, png]");
        assertThat(file).hasContent("mine");
    }
}
