package nqueens.pictures.internal.tree;

import java.util.ArrayList;
import java.util.List;
import nqueens.Square;
import nqueens.search.Domains;
import nqueens.search.Reason;
import org.jspecify.annotations.Nullable;

/** A queen placed, and all that was tried below it. */
public final class TreeNode {
    final @Nullable TreeNode parent;
    /** Its place in visiting order; the root's is 0. */
    final long number;

    final List<TreeNode> children = new ArrayList<>(0);
    /** Null for the root, and for a node that stands for several siblings. */
    public @Nullable Square queen;
    /** The open squares once its queen was placed. */
    public @Nullable Domains domains;

    /** The line that made the search come back up from it. */
    Reason.@Nullable RanOut ranOut;

    /** The nodes of its subtree, itself included, kept or not. */
    public long size = 1;

    public long solutions;
    /** Whether the search came back up from it. */
    boolean lifted;
    /** Whether it is on a path that is never folded. */
    boolean pinned;

    TreeNode(@Nullable TreeNode parent, long number, @Nullable Square queen) {
        this.parent = parent;
        this.number = number;
        this.queen = queen;
    }

    public boolean isFolded() {
        return size > 1 && children.isEmpty();
    }

    public boolean isDeadEnd() {
        return size == 1 && lifted && solutions == 0;
    }

    public boolean isSolution() {
        return size == 1 && solutions > 0;
    }

    boolean hasBoard() {
        return queen != null || parent == null;
    }

    /** The queens that were on the board before this one. */
    List<Square> earlierQueens() {
        List<Square> queens = new ArrayList<>();
        for (TreeNode node = parent; node != null && node.queen != null; node = node.parent) {
            queens.add(node.queen);
        }
        return queens;
    }

    void addTo(List<TreeNode> nodes) {
        nodes.add(this);
        children.forEach(child -> child.addTo(nodes));
    }
}
