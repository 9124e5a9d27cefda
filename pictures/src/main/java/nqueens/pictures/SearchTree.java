package nqueens.pictures;

import java.util.function.Function;
import nqueens.BadInputException;
import nqueens.NotEnoughMemoryException;
import nqueens.pictures.internal.tree.GrownTree;
import nqueens.pictures.internal.tree.TreeGrower;
import nqueens.search.Ability;
import nqueens.search.Algorithms;
import nqueens.search.ExhaustiveSearch;
import nqueens.search.Request;
import nqueens.search.Result;
import nqueens.search.Search;

/**
 * The tree that a backtracking search explored, in bounded memory: past a number of nodes, its smallest failed subtrees
 * are folded.
 */
public final class SearchTree {
    /** The largest board, as every node draws all its queens. */
    public static final int MAX_SIZE = 100;

    /** How many nodes are kept unless you say. */
    public static final int USUAL_NODES = 500;

    private static final int MOST_NODES = 20_000;
    /** Its markup, with the copies that framing and rastering make. */
    private static final int BYTES_PER_QUEEN = 1000;

    final GrownTree grown;

    private SearchTree(GrownTree grown) {
        this.grown = grown;
    }

    /** Runs a search to its first solution, and keeps up to 500 nodes. */
    public static SearchTree of(ExhaustiveSearch search, Request request) {
        return of(search, request, false, USUAL_NODES);
    }

    /**
     * Runs a search that places and lifts queens one at a time.
     *
     * @param all whether to go on to every solution
     * @param maxNodes how many nodes to keep below the root, up to 20,000; the paths to solutions may add to them
     */
    public static SearchTree of(ExhaustiveSearch search, Request request, boolean all, int maxNodes) {
        return grow(search, all ? search::count : search::solve, request, all, maxNodes);
    }

    /** As above, to the first solution, for a search that need not be exhaustive. Each restart begins at the root. */
    public static SearchTree of(Search search, Request request, int maxNodes) {
        return grow(search, search::solve, request, false, maxNodes);
    }

    private static SearchTree grow(
            Search search, Function<Request, Result> job, Request request, boolean all, int maxNodes) {
        if (maxNodes < 1 || maxNodes > MOST_NODES) {
            throw BadInputException.ofSetting("max-nodes", "is " + maxNodes + "; expected 1 to " + MOST_NODES);
        }
        int n = request.puzzle().size();
        BadInputException.requireSize(n, Math.min(MAX_SIZE, search.maxSize()), "a tree");
        long nodes = all ? Math.max(2L * maxNodes, 2L * TreeGrower.LEAST_PINNED) : maxNodes;
        NotEnoughMemoryException.require(nodes * (n + 4) * BYTES_PER_QUEEN, "a tree of up to " + maxNodes + " nodes");
        TreeGrower grower = new TreeGrower(search.name(), n, maxNodes);
        Result result = job.apply(request.withObserver(grower));
        return new SearchTree(new GrownTree(request.puzzle(), grower.finish(result), result));
    }

    /** Whether a search is exhaustive, and places and lifts queens one at a time. */
    public static boolean suits(Search search) {
        return Algorithms.can(search, Ability.COUNT) && Algorithms.can(search, Ability.GROW_TREE);
    }

    /** How the search ended. Its steps are the nodes below the root, folded or not. */
    public Result result() {
        return grown.result();
    }
}
