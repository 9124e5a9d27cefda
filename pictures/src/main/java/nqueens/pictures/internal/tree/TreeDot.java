package nqueens.pictures.internal.tree;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nqueens.Square;
import nqueens.pictures.internal.board.Shading;
import nqueens.pictures.internal.canvas.Coordinates;
import nqueens.pictures.internal.canvas.Ink;
import nqueens.pictures.internal.canvas.Page;
import nqueens.pictures.internal.canvas.Svg;

/** A search tree in Graphviz's language. Boards are tables, so that the graph's only edges are the tree's. */
public record TreeDot(Coordinates coordinates, GrownTree tree) {
    /** Above this size a node names its square, as Graphviz is slow on large tables. */
    private static final int LARGEST_TABLE = 16;

    private static final String ATTACKED = "#d9a4c0";

    public String text(Page page) {
        List<String> lines = new ArrayList<>();
        for (String line : page.heading()) {
            String escaped = Svg.escape(line).replace("\\", "&#92;");
            lines.add(lines.isEmpty() ? "<B>" + escaped + " </B>" : escaped);
        }
        if (!page.isBare()) {
            lines.add(
                    "Bold: the path to a solution. Orange: the queen just placed. Pink: attacked. Violet: ruled out by inference. Red: a line with no square left.");
        }
        StringBuilder dot = new StringBuilder("digraph tree {\n");
        dot.append("  graph [ordering=out, labelloc=t, fontname=Helvetica, nodesep=0.12, ranksep=0.3")
                .append(lines.isEmpty() ? "" : ", label=<" + String.join("<BR/>", lines) + ">")
                .append("];\n")
                .append("  node [shape=box, margin=0.04, fontname=Helvetica, fontsize=12, color=\"" + Ink.RULE
                        + "\"];\n")
                .append("  edge [arrowhead=none, color=\"" + Ink.GREY + "\"];\n");
        String bold = "style=bold, penwidth=4, color=\"" + Ink.BLUE + "\"";
        for (TreeNode node : tree.nodes()) {
            dot.append("  n" + node.number + " [label=<" + label(node) + ">" + (node.solutions > 0 ? ", " + bold : ""))
                    .append("];\n");
            if (node.parent != null) {
                dot.append("  n" + node.parent.number + " -> n" + node.number)
                        .append(node.solutions > 0 ? " [" + bold + "];\n" : ";\n");
            }
        }
        return dot.append("}\n").toString();
    }

    private String label(TreeNode node) {
        String foot = node.isFolded()
                ? "folded: " + TreePanel.foldLabel(node)
                : node.isDeadEnd() ? "dead end" + ranOut(node) : node.isSolution() ? "solution" : "";
        boolean hasTable = tree.puzzle().size() <= LARGEST_TABLE && node.hasBoard();
        return "<TABLE BORDER=\"0\" CELLSPACING=\"0\" CELLPADDING=\"1\">"
                + row(node.parent == null ? "start" : Long.toString(node.number))
                + row(hasTable ? board(node) : "") + row(!hasTable || coordinates.chess() ? square(node) : "")
                + row(foot) + "</TABLE>";
    }

    private static String row(String content) {
        return content.isEmpty() ? "" : "<TR><TD>" + content + "</TD></TR>";
    }

    private String square(TreeNode node) {
        return node.queen == null
                ? ""
                : coordinates.square(node.queen, tree.puzzle().size());
    }

    private String ranOut(TreeNode node) {
        return node.ranOut == null
                ? ""
                : "<BR/>"
                        + coordinates.line(
                                node.ranOut.line(),
                                node.ranOut.isRow(),
                                tree.puzzle().size());
    }

    private String board(TreeNode node) {
        Set<Square> queens = new HashSet<>(node.earlierQueens());
        Set<Square> fixed = new HashSet<>(tree.puzzle().queens());
        Shading shading = NodeBoard.shading(node, tree.puzzle());
        int side = 8 * tree.puzzle().size();
        StringBuilder table = new StringBuilder("<TABLE BORDER=\"0\" CELLSPACING=\"0\" CELLPADDING=\"0\"")
                .append(" FIXEDSIZE=\"TRUE\" WIDTH=\"" + side + "\" HEIGHT=\"" + side + "\">");
        for (int row = 0; row < tree.puzzle().size(); row++) {
            table.append("<TR>");
            for (int column = 0; column < tree.puzzle().size(); column++) {
                Square held = coordinates.shown(row, column);
                String colour = held.equals(node.queen)
                        ? Ink.ORANGE
                        : fixed.contains(held)
                                ? Ink.BLUE
                                : queens.contains(held) ? Ink.BLACK : emptyColour(held, shading);
                table.append("<TD WIDTH=\"8\" HEIGHT=\"8\" BGCOLOR=\"" + colour + "\"></TD>");
            }
            table.append("</TR>");
        }
        return table.append("</TABLE>").toString();
    }

    private String emptyColour(Square held, Shading shading) {
        if (!tree.puzzle().isOpen(held.row(), held.column())) {
            return Ink.CLOSED;
        }
        if (shading.isOnLineThatRanOut(held)) {
            return Ink.DARK_RED;
        }
        if (shading.attacked().contains(held) || shading.ruledOut().contains(held)) {
            return shading.attacked().contains(held) ? ATTACKED : Ink.VIOLET;
        }
        return (held.row() + held.column()) % 2 == 0 ? Ink.LIGHT_SQUARE : Ink.DARK_SQUARE;
    }
}
