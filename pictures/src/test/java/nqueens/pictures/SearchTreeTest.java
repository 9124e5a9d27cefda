package nqueens.pictures;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.pictures.internal.canvas.Ink;
import nqueens.pictures.internal.tree.TreeNode;
import nqueens.search.Backtracking;
import nqueens.search.ExactCover;
import nqueens.search.ExhaustiveSearch;
import nqueens.search.ForwardChecking;
import nqueens.search.Request;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTreeTest {
    @ParameterizedTest
    @CsvSource({"4, false, 8, 4", "4, true, 16, 8", "8, false, 113, 8", "3, false, 5, 0"})
    void theTextbookTrees(int n, boolean all, int nodes, int boldEdges) {
        SearchTree tree = SearchTree.of(new Backtracking(), Request.of(n), all, 500);
        Drawn drawn = Drawn.of(new Pictures().tree(tree));
        assertThat(drawn.all("use")).hasSize(nodes + 1);
        assertThat(drawn.all("line")).hasSize(nodes);
        assertThat(drawn.with("line", "stroke", Ink.BLUE)).hasSize(boldEdges);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 5, 6, 7})
    void theDotEdgesAreThoseOfANaiveSearch(int n) throws IOException {
        List<String> expected = new ArrayList<>();
        naiveEdges(new int[0], n, 0, expected);
        Picture picture = new Pictures().tree(SearchTree.of(new Backtracking(), Request.of(n), true, 1000));
        String dot = new String(Drawn.bytes(picture, Picture.Format.DOT), UTF_8);
        assertThat(dot.lines()
                        .filter(line -> line.contains("->"))
                        .map(line -> line.strip().replaceAll(" ?[\\[;].*", "")))
                .containsExactlyElementsOf(expected);
    }

    private static void naiveEdges(int[] columns, int n, int parent, List<String> edges) {
        for (int column = 0; column < n && columns.length < n; column++) {
            int[] longer = Arrays.copyOf(columns, columns.length + 1);
            longer[columns.length] = column;
            if (Drawn.naiveAttacks(longer) == 0) {
                edges.add("n" + parent + " -> n" + (edges.size() + 1));
                naiveEdges(longer, n, edges.size(), edges);
            }
        }
    }

    @Test
    void foldingLosesNoNodeAndKeepsThePath() {
        Random random = new Random(6);
        List<ExhaustiveSearch> searches = List.of(new Backtracking(), new ForwardChecking(), new ExactCover());
        for (int trial = 0; trial < 150; trial++) {
            int n = 4 + random.nextInt(13);
            int most = 1 + random.nextInt(300);
            Request request = Request.of(Puzzle.of(n).withBlocked(List.of(new Square(0, random.nextInt(n)))))
                    .withMaxSteps(random.nextBoolean() ? Long.MAX_VALUE : random.nextInt(500));
            SearchTree tree = SearchTree.of(searches.get(trial % 3), request, false, most);
            List<TreeNode> nodes = tree.grown.nodes();
            assertThat(nodes.size() - 1).isLessThanOrEqualTo(Math.max(most, 2 * n));
            assertThat(nodesStoodFor(tree)).isEqualTo(tree.result().steps());
            List<Square> path = nodes.stream()
                    .skip(1)
                    .filter(node -> node.solutions > 0)
                    .map(node -> node.queen)
                    .toList();
            assertThat(path)
                    .containsExactlyInAnyOrderElementsOf(
                            tree.result().board().map(Board::queens).orElse(List.of()));
        }
    }

    private static long nodesStoodFor(SearchTree tree) {
        return tree.grown.nodes().stream()
                .skip(1)
                .mapToLong(node -> node.isFolded() ? node.size : 1)
                .sum();
    }

    @Test
    void everySolutionOfEightKeepsItsPath() {
        SearchTree tree = SearchTree.of(new Backtracking(), Request.of(8), true, 500);
        assertThat(tree.grown.nodes().stream().filter(TreeNode::isSolution)).hasSize(92);
        assertThat(nodesStoodFor(tree)).isEqualTo(2056);
    }

    @Test
    void thousandsOfSolutionsAreFoldedToo() {
        SearchTree tree = SearchTree.of(new Backtracking(), Request.of(11), true, 500);
        assertThat(tree.grown.nodes().size()).isLessThan(5000);
        assertThat(tree.grown.root().solutions).isEqualTo(2680);
        assertThat(nodesStoodFor(tree)).isEqualTo(tree.result().steps());
    }

    @Test
    void aBranchCutShortIsNoDeadEnd() {
        SearchTree tree = SearchTree.of(new Backtracking(), Request.of(8).withMaxSteps(3));
        assertThat(Drawn.of(new Pictures().tree(tree)).words())
                .contains("Gave up")
                .doesNotContain("dead end");
    }

    @Test
    void graphvizRendersTheDot(@TempDir Path folder) throws IOException, InterruptedException {
        boolean installed = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(path -> new File(path, "dot").canExecute());
        assumeTrue(installed || System.getenv("CI") != null, "skipped: Graphviz is not installed");
        Path dot = folder.resolve("tree.dot");
        new Pictures()
                .withName("a \"<b>\" \\N")
                .tree(SearchTree.of(new Backtracking(), Request.of(8)))
                .save(dot);
        Process graphviz = new ProcessBuilder("dot", "-Tsvg", dot.toString()).start();
        String svg = new String(graphviz.getInputStream().readAllBytes(), UTF_8);
        assertThat(graphviz.waitFor()).isZero();
        assertThat(svg.lines().filter(line -> line.contains("class=\"edge\""))).hasSize(113);
        assertThat(svg).contains("&lt;b&gt;");
    }
}
