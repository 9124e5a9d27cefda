package nqueens.pictures.internal.tree;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nqueens.pictures.internal.board.Filmstrip;
import nqueens.pictures.internal.board.Grid;
import nqueens.pictures.internal.canvas.Captions;
import nqueens.pictures.internal.canvas.Coordinates;
import nqueens.pictures.internal.canvas.Gif;
import nqueens.pictures.internal.canvas.Ink;
import nqueens.pictures.internal.canvas.Mark;
import nqueens.pictures.internal.canvas.Page;
import nqueens.pictures.internal.canvas.Panel;
import nqueens.pictures.internal.canvas.Svg;
import nqueens.pictures.internal.canvas.Svg.Point;
import org.abego.treelayout.TreeLayout;
import org.abego.treelayout.util.FixedNodeExtentProvider;

/** A search tree as a GIF: each node's board, beside the tree as far as it has grown. */
public final class TreeAnimation {
    private static final int MOST_FRAMES = 150;
    private static final int HUNDREDTHS_PER_FRAME = 60;
    private static final double SIDE = 400;
    private static final double TREE_WIDTH = 520;
    private static final double MARGIN = 12;

    private final Page page;
    private final Coordinates coordinates;
    private final GrownTree tree;
    private final List<TreeNode> nodes;
    private final Map<TreeNode, Point> places = new HashMap<>();

    public TreeAnimation(Page page, Coordinates coordinates, GrownTree tree) {
        this.page = page;
        this.coordinates = coordinates;
        this.tree = tree;
        nodes = tree.nodes();
        TreeLayout<TreeNode> layout = TreePanel.layout(tree, new FixedNodeExtentProvider<>(1, 1));
        Rectangle2D all = layout.getBounds();
        layout.getNodeBounds()
                .forEach((node, box) -> places.put(
                        node,
                        new Point(
                                MARGIN + box.getCenterX() / all.getWidth() * (TREE_WIDTH - 2 * MARGIN),
                                MARGIN + box.getY() / all.getHeight() * (SIDE - MARGIN))));
    }

    public void write(OutputStream out) throws IOException {
        List<TreeNode> frames =
                Filmstrip.spaced(nodes.stream().filter(TreeNode::hasBoard).toList(), MOST_FRAMES);
        if (frames.size() - 1 < tree.result().steps()) {
            page.note("It shows " + Captions.number(frames.size() - 1L) + " of the run's "
                    + Captions.counted(tree.result().steps(), "placement") + ".");
        }
        Gif.write(page, frames, this::frame, HUNDREDTHS_PER_FRAME, out);
    }

    private Panel frame(TreeNode node) {
        Grid grid = new Grid(page, coordinates, tree.puzzle(), SIDE);
        Svg board = new Svg();
        grid.drawSquares(board);
        NodeBoard.draw(grid, board, node, NodeBoard.shading(node, tree.puzzle()));
        Svg words = new Svg();
        words.text(0, 14, 20, Svg.Anchor.START, Ink.fill(Ink.BLACK), sentence(node));
        return Panel.column(
                8, List.of(Panel.row(32, List.of(grid.withCoordinates(board), grownTo(node))), words.panel(SIDE, 28)));
    }

    private String sentence(TreeNode node) {
        int n = tree.puzzle().size();
        if (node.queen == null) {
            return "The start";
        }
        String placed = "Step " + Captions.number(node.number) + ": " + coordinates.square(node.queen, n);
        if (node.isDeadEnd() && node.ranOut != null) {
            return placed + "; " + coordinates.line(node.ranOut.line(), node.ranOut.isRow(), n)
                    + " has run out of squares";
        }
        return placed
                + (node.isSolution()
                        ? "; a solution"
                        : node.isFolded() ? "; " + Captions.counted(node.size - 1, "step") + " below it left out" : "");
    }

    private Panel grownTo(TreeNode now) {
        Svg svg = new Svg();
        for (TreeNode node : nodes) {
            if (node.parent != null && node.number <= now.number) {
                svg.line(at(node.parent), at(node), Ink.stroke(Ink.GREY, 1.5));
                if (node.isDeadEnd() || node.isFolded() || node.isSolution()) {
                    Mark mark = node.isDeadEnd() ? Mark.DEAD_END : node.isFolded() ? Mark.FOLDED : Mark.SOLUTION;
                    page.draw(mark, svg, at(node).x(), at(node).y(), node.isSolution() ? 22 : 11);
                }
            }
        }
        for (TreeNode node = now; node.parent != null; node = node.parent) {
            svg.line(at(node.parent), at(node), Ink.stroke(Ink.BLUE, 4));
        }
        svg.circle(at(now).x(), at(now).y(), 9, Ink.pen(Ink.BLUE, 4));
        return svg.panel(TREE_WIDTH, SIDE);
    }

    private Point at(TreeNode node) {
        return Objects.requireNonNull(places.get(node));
    }
}
