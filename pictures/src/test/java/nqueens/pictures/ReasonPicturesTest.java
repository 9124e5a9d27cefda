package nqueens.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.weisj.jsvg.renderer.output.Output;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.notation.Orientation;
import nqueens.pictures.internal.board.Shading;
import nqueens.pictures.internal.canvas.Coordinates;
import nqueens.pictures.internal.canvas.Interruptible;
import nqueens.pictures.internal.tree.NodeBoard;
import nqueens.pictures.internal.tree.TreeNode;
import nqueens.search.Algorithms;
import nqueens.search.Annealing;
import nqueens.search.Backtracking;
import nqueens.search.Csp;
import nqueens.search.ExactCover;
import nqueens.search.ExhaustiveSearch;
import nqueens.search.Reason;
import nqueens.search.Request;
import nqueens.search.Trace;
import org.junit.jupiter.api.Test;

class ReasonPicturesTest {
    private static SearchTree tree(ExhaustiveSearch search, int n) {
        return SearchTree.of(search, Request.of(n));
    }

    @Test
    void shadingLeavesJustTheSquaresThatTheSearchHadOpen() {
        Puzzle puzzle = Puzzle.of(7).withQueens(List.of(new Square(4, 1))).withBlocked(List.of(new Square(1, 3)));
        for (ExhaustiveSearch search : List.of(
                new Backtracking(), new ExactCover(), new Csp(Csp.Variable.MRV, Csp.Value.FIRST, Csp.Inference.MAC))) {
            for (TreeNode node :
                    SearchTree.of(search, Request.of(puzzle), true, 2000).grown.nodes()) {
                Shading shading = NodeBoard.shading(node, puzzle);
                List<List<Integer>> open = node.domains.openColumns();
                for (int square = 0; square < 49 && !node.isSolution(); square++) {
                    Square at = new Square(square / 7, square % 7);
                    boolean isClear = puzzle.isOpen(at.row(), at.column())
                            && !shading.attacked().contains(at)
                            && !shading.ruledOut().contains(at);
                    assertThat(isClear)
                            .isEqualTo(open.get(at.row()).contains(at.column())
                                    && !node.domains.queens().contains(at));
                }
                assertThat(shading.ranOut()).hasSize(node.isDeadEnd() ? 1 : 0);
            }
        }
    }

    @Test
    void anUnfinishedBoardMarksTheRowThatHasNoSquare() {
        List<Square> queens = List.of(new Square(0, 0), new Square(1, 2));
        assertThat(Shading.under(queens, Puzzle.of(4)).ranOut()).containsExactly(Reason.RanOut.row(2));
        assertThat(Drawn.of(new Pictures().board(Puzzle.of(4), queens)).texts())
                .contains("attacked square", "a line with no square left");
        assertThat(Drawn.of(new Pictures().board(Board.of(1, 3, 0, 2))).texts()).doesNotContain("attacked square");
    }

    @Test
    void aTreeIsAnimatedWithAFrameForEachPlacement() throws IOException {
        byte[] gif = Drawn.bytes(new Pictures().tree(tree(new Backtracking(), 4)), Picture.Format.GIF);
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(gif)));
        assertThat(reader.getNumImages(true)).isEqualTo(1 + 8);
        assertThat(List.of(reader.getWidth(8), reader.getHeight(8)))
                .containsExactly(reader.getWidth(0), reader.getHeight(0));
    }

    @Test
    void aPopulationHasThreeCurvesAndAnnealingItsTemperature() {
        Request request = Request.of(12).withSeed(1).withMaxSteps(20);
        Drawn genetic = Drawn.of(
                new Pictures().descent(Descent.of(Algorithms.named("genetic").search(), request)));
        assertThat(genetic.texts())
                .contains("best", "mean", "worst", "mother", "father")
                .doesNotContain("restart", "Surface");
        assertThat(genetic.all("polyline"))
                .hasSize(3)
                .allSatisfy(curve ->
                        assertThat(curve.getAttribute("points").split(" ", -1)).hasSize(21));
        assertThat(genetic.words()).contains("not a solution");
        assertThat(Drawn.of(new Pictures().descent(Descent.of(new Annealing(2, 0.9, 0), request)))
                        .texts())
                .contains("temperature");
    }

    @Test
    void aBarePictureHasOnlyItsCoordinatesAndAnyTitleGiven() {
        Pictures bare = new Pictures().withBare(true).withChessLabels(true);
        assertThat(Drawn.of(bare.board(Board.of(0, 1))).texts()).containsExactlyInAnyOrder("a", "b", "1", "2");
        assertThat(Drawn.of(bare.withTitle("<a> & b").board(Board.of(0, 1))).texts())
                .containsExactlyInAnyOrder("<a> & b", "a", "b", "1", "2");
    }

    @Test
    void chessLabelsNameTheSquareAsItIsShown() {
        assertThat(new Coordinates(Orientation.ROWS, 0, true).square(new Square(4, 1), 8))
                .isEqualTo("b4");
        assertThat(new Coordinates(Orientation.COLUMNS, 1, true).square(new Square(1, 4), 8))
                .isEqualTo("b4");
        assertThat(new Coordinates(Orientation.ROWS, 0, true).square(new Square(0, 27), 30))
                .isEqualTo("ab30");
    }

    @Test
    void costsAreThoseByWhichTheSearchOrdersItsColumns() {
        Puzzle puzzle = Puzzle.of(6).withQueens(List.of(new Square(0, 1)));
        Trace trace = new Trace();
        new Csp(Csp.Variable.FIRST, Csp.Value.LCV, Csp.Inference.FORWARD)
                .solve(Request.of(puzzle).withObserver(trace));
        Map<Integer, Integer> secondRow = trace.steps()
                .get(2)
                .reason(Reason.LeastConstraining.class)
                .orElseThrow()
                .costs();
        assertThat(Drawn.of(new Pictures().withBare(true).costs(puzzle, puzzle.queens()))
                        .texts())
                .startsWith(secondRow.values().stream().map(Object::toString).toArray(String[]::new));
    }

    @Test
    void anInterruptStopsEachStageOfAPng() {
        Output canvas = Interruptible.canvas(Output.createForGraphics(
                        new BufferedImage(1, 1, BufferedImage.TYPE_3BYTE_BGR).createGraphics()))
                .createChild();
        Picture picture = new Pictures().board(Board.of(0));
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> Drawn.bytes(picture, Picture.Format.PNG))
                    .isInstanceOf(CancellationException.class);
            assertThatThrownBy(() -> canvas.fillShape(new Rectangle2D.Double()))
                    .isInstanceOf(CancellationException.class);
            assertThatThrownBy(() ->
                            Interruptible.output(new ByteArrayOutputStream()).write(new byte[1]))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
