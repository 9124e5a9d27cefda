package nqueens.pictures.internal.tree;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nqueens.internal.threads.Workers;
import nqueens.pictures.internal.board.Grid;
import nqueens.pictures.internal.board.Shading;
import nqueens.pictures.internal.canvas.Captions;
import nqueens.pictures.internal.canvas.Coordinates;
import nqueens.pictures.internal.canvas.Ink;
import nqueens.pictures.internal.canvas.Mark;
import nqueens.pictures.internal.canvas.Page;
import nqueens.pictures.internal.canvas.Panel;
import nqueens.pictures.internal.canvas.Svg;
import nqueens.pictures.internal.canvas.Svg.Anchor;
import org.abego.treelayout.NodeExtentProvider;
import org.abego.treelayout.TreeLayout;
import org.abego.treelayout.util.AbstractTreeForTreeLayout;
import org.abego.treelayout.util.DefaultConfiguration;
import org.jspecify.annotations.Nullable;

/** A search tree, laid out tidily, with a small board for each node. */
public final class TreePanel {
    private static final double NUMBER = 32;
    private static final double FOOT = 26;

    /** On a larger board, shading is too fine to read. */
    private static final int LARGEST_SHADED = 32;

    private final Page page;
    private final GrownTree tree;
    private final Grid grid;
    private final Panel squares;

    public TreePanel(Page page, Coordinates coordinates, GrownTree tree) {
        this.page = page;
        this.tree = tree;
        int n = tree.puzzle().size();
        grid = new Grid(page, coordinates, tree.puzzle(), n <= 6 ? 96 : Math.max(72, Math.min(200, 5 * n)));
        Svg empty = new Svg();
        grid.drawSquares(empty);
        squares = empty.panel(grid.side(), grid.side());
    }

    static TreeLayout<TreeNode> layout(GrownTree tree, NodeExtentProvider<TreeNode> extents) {
        return new TreeLayout<>(new Links(tree.root()), extents, new DefaultConfiguration<>(26, 8));
    }

    public Panel draw() {
        TreeLayout<TreeNode> layout = layout(tree, new Extents());
        Map<TreeNode, Rectangle2D.Double> boxes = layout.getNodeBounds();
        Svg svg = new Svg();
        svg.define("squares", squares);
        List<TreeNode> nodes = tree.nodes();
        for (boolean bold : new boolean[] {false, true}) {
            for (TreeNode node : nodes) {
                if (node.parent != null && bold == (node.solutions > 0)) {
                    drawEdge(
                            svg,
                            Objects.requireNonNull(boxes.get(node.parent)),
                            Objects.requireNonNull(boxes.get(node)),
                            bold);
                }
            }
        }
        for (TreeNode node : nodes) {
            Workers.stopIfAsked();
            Rectangle2D box = Objects.requireNonNull(boxes.get(node));
            svg.place(drawNode(node), box.getCenterX() - grid.side() / 2, box.getY() + NUMBER);
        }
        if (nodes.stream().anyMatch(node -> node.isFolded() && node.solutions > 0)) {
            page.note("There are too many solutions to draw, so the later ones are folded too.");
        }
        return svg.panel(layout.getBounds().getWidth(), layout.getBounds().getHeight());
    }

    private void drawEdge(Svg svg, Rectangle2D from, Rectangle2D to, boolean bold) {
        String style = bold ? Ink.stroke(Ink.BLUE, 7) : Ink.stroke(Ink.GREY, 1.5);
        svg.line(from.getCenterX(), from.getY() + NUMBER + grid.side(), to.getCenterX(), to.getY() - 2, style);
        if (bold) {
            page.explain(Mark.BOLD_PATH);
        }
    }

    private Panel drawNode(TreeNode node) {
        double side = grid.side();
        Svg svg = new Svg();
        String style = node.solutions > 0 ? Ink.fill(Ink.BLUE) + Ink.BOLD : Ink.fill(Ink.BLACK);
        svg.text(side / 2, -NUMBER / 2 - 2, 26, Anchor.MIDDLE, style, name(node));
        if (node.hasBoard()) {
            drawBoard(svg, node);
        } else {
            page.draw(Mark.FOLDED, svg, side / 2, side / 2, side);
        }
        if (node.isFolded()) {
            String label = foldLabel(node);
            double width = 24 + Ink.textWidth(label, 20);
            page.draw(Mark.FOLDED, svg, (side - width) / 2 + 10, side + 16, 20);
            svg.text((side + width) / 2, side + 16, 20, Anchor.END, Ink.fill(Ink.BLACK), label);
        } else if (node.isDeadEnd() || node.isSolution()) {
            page.draw(node.isDeadEnd() ? Mark.DEAD_END : Mark.SOLUTION, svg, side / 2, side + 16, 22);
        }
        return svg.panel(side, side);
    }

    private void drawBoard(Svg svg, TreeNode node) {
        if (node.solutions > 0) {
            svg.rect(0, 0, grid.side(), grid.side(), Ink.pen(Ink.BLUE, 8));
        }
        svg.use("squares");
        boolean shaded = tree.puzzle().size() <= LARGEST_SHADED;
        NodeBoard.draw(grid, svg, node, shaded ? NodeBoard.shading(node, tree.puzzle()) : Shading.NONE);
    }

    /** Small boards have no coordinates, so with chess labels a node names its square. */
    private String name(TreeNode node) {
        Coordinates coordinates = grid.coordinates();
        String square = coordinates.chess() && node.queen != null
                ? " " + coordinates.square(node.queen, tree.puzzle().size())
                : "";
        return node.parent == null ? "start" : Captions.number(node.number) + square;
    }

    static String foldLabel(TreeNode node) {
        return Captions.number(node.size)
                + (node.solutions > 0 ? ", " + Captions.counted(node.solutions, "solution") : "");
    }

    private final class Extents implements NodeExtentProvider<TreeNode> {
        @Override
        public double getWidth(TreeNode node) {
            double label = node.isFolded() ? 24 + Ink.textWidth(foldLabel(node), 20) : 0;
            double number = node.parent == null ? 0 : 1.13 * Ink.textWidth(name(node), 26);
            return Math.max(grid.side() + (node.solutions > 0 ? 8 : 0), Math.max(label, number));
        }

        @Override
        public double getHeight(TreeNode node) {
            return NUMBER + grid.side() + FOOT;
        }
    }

    private static final class Links extends AbstractTreeForTreeLayout<TreeNode> {
        Links(TreeNode root) {
            super(root);
        }

        @Override
        public @Nullable TreeNode getParent(TreeNode node) {
            return node.parent;
        }

        @Override
        public List<TreeNode> getChildrenList(TreeNode node) {
            return node.children;
        }
    }
}
