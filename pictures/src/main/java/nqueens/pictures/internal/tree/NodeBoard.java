package nqueens.pictures.internal.tree;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.pictures.internal.board.Grid;
import nqueens.pictures.internal.board.Shading;
import nqueens.pictures.internal.canvas.Mark;
import nqueens.pictures.internal.canvas.Svg;
import nqueens.search.Domains;

/** The small board that stands for a node of a search tree. */
public final class NodeBoard {
    private NodeBoard() {}

    static void draw(Grid grid, Svg svg, TreeNode node, Shading shading) {
        shading.draw(grid, svg);
        List<Square> queens = node.earlierQueens();
        if (node.queen != null) {
            queens.add(node.queen);
            grid.draw(Mark.NEWEST, svg, node.queen);
        }
        grid.drawPlaced(svg, queens);
    }

    /** What the search knew at a node of its tree. */
    public static Shading shading(TreeNode node, Puzzle puzzle) {
        Domains domains = node.domains;
        if (domains == null || node.isSolution()) {
            return Shading.NONE;
        }
        Set<Square> attacked = Shading.attackedBy(domains.queens(), puzzle);
        for (Square fixed : puzzle.queens()) {
            // A search knows only of a fixed queen's row until it gets there.
            IntStream.range(0, puzzle.size())
                    .filter(column -> column != fixed.column() && puzzle.isOpen(fixed.row(), column))
                    .forEach(column -> attacked.add(new Square(fixed.row(), column)));
        }
        Set<Square> ruledOut = new TreeSet<>(domains.ruledOut());
        ruledOut.removeAll(attacked);
        return new Shading(
                attacked, ruledOut, node.isDeadEnd() && node.ranOut != null ? List.of(node.ranOut) : List.of());
    }
}
