package nqueens.pictures.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import nqueens.BadInputException;
import nqueens.Outcome;
import nqueens.Square;
import nqueens.search.Domains;
import nqueens.search.Impasse;
import nqueens.search.Reason;
import nqueens.search.Result;
import nqueens.search.Step;

/** Builds a tree from a search's steps. It folds every finished subtree up to some size, and raises that as it must. */
public final class TreeGrower implements Consumer<Step> {
    /** Paths to solutions are kept whole until they have this many nodes, even under a smaller limit. */
    public static final int LEAST_PINNED = 2000;

    private final String search;
    private final int n;
    private final int maxNodes;
    private final TreeNode root = new TreeNode(null, 0, null);
    private TreeNode current = root;
    private int depth;
    private long placed;
    private long kept;
    private long pinned;
    private long foldUpTo = 1;
    /** Much of what is open now will fold later, so the limit is loose until the end. */
    private long mostKept;

    public TreeGrower(String search, int n, int maxNodes) {
        this.search = search;
        this.n = n;
        this.maxNodes = maxNodes;
        mostKept = 2L * maxNodes + (long) n * n;
    }

    @Override
    public void accept(Step step) {
        if (step.board().isPresent() || step.kind() == Step.Kind.MOVE) {
            throw new BadInputException(search + " does not place and lift queens one by one, so it has no tree");
        }
        if (step.kind() == Step.Kind.PLACE) {
            place(new Square(step.row(), step.to()), step);
            return;
        }
        current.ranOut = step.reason(Reason.RanOut.class).orElse(null);
        if (step.kind() == Step.Kind.LIFT) {
            ascend(true);
            return;
        }
        ascendToRoot(step.reason(Impasse.class).isPresent());
        if (step.kind() == Step.Kind.START) {
            root.domains = step.reason(Domains.class).orElse(null);
        }
    }

    public TreeNode finish(Result result) {
        current.ranOut = result.ranOut().orElse(null);
        root.lifted = result.outcome() == Outcome.NO_SOLUTION;
        ascendToRoot(result.outcome() == Outcome.STUCK);
        foldDownTo(maxNodes);
        if (kept > maxNodes) {
            mergeSiblings(root);
        }
        return root;
    }

    private void place(Square queen, Step step) {
        TreeNode child = new TreeNode(current, ++placed, queen);
        child.domains = step.reason(Domains.class).orElse(null);
        current.children.add(child);
        current = child;
        kept++;
        if (++depth == n) {
            child.solutions = 1;
            if (pinned < Math.max(maxNodes, LEAST_PINNED)) {
                pinPath();
            }
        }
        if (kept > mostKept) {
            foldDownTo(mostKept - maxNodes / 2);
            mostKept = Math.max(mostKept, kept + kept / 4);
        }
    }

    private void pinPath() {
        for (TreeNode node = current; node != null && !node.pinned; node = node.parent) {
            node.pinned = true;
            pinned++;
        }
    }

    private void ascendToRoot(boolean failed) {
        while (depth > 0) {
            ascend(failed);
        }
    }

    private void ascend(boolean lifted) {
        TreeNode child = current;
        current = Objects.requireNonNull(child.parent);
        depth--;
        child.lifted = lifted;
        current.size += child.size;
        current.solutions += child.solutions;
        foldIfSmall(child);
    }

    private void foldDownTo(long most) {
        while (kept > most && foldUpTo < placed) {
            foldUpTo += 1 + foldUpTo / 16;
            foldBelow(root);
        }
    }

    private void foldBelow(TreeNode node) {
        for (TreeNode child : node.children) {
            foldBelow(child);
            if (!isOpen(child)) {
                foldIfSmall(child);
            }
        }
    }

    private boolean isOpen(TreeNode node) {
        if (node.lifted) {
            return false;
        }
        TreeNode open = current;
        while (open != null && open.number > node.number) {
            open = open.parent;
        }
        return open != null && open.number == node.number;
    }

    /** Its children are smaller, so they are folded already. */
    private void foldIfSmall(TreeNode node) {
        if (!node.pinned && node.size <= foldUpTo) {
            kept -= node.children.size();
            node.children.clear();
        }
    }

    private static void mergeSiblings(TreeNode node) {
        List<TreeNode> merged = new ArrayList<>();
        for (TreeNode child : node.children) {
            TreeNode last = merged.isEmpty() ? null : merged.get(merged.size() - 1);
            if (last == null || last.pinned || child.pinned) {
                merged.add(child);
                mergeSiblings(child);
            } else {
                last.queen = null;
                last.size += child.size;
                last.solutions += child.solutions;
            }
        }
        node.children.clear();
        node.children.addAll(merged);
    }
}
