package nqueens.search;

import java.util.ArrayList;
import java.util.List;
import nqueens.Board;
import nqueens.search.internal.paths.Reached;

/**
 * Iterative deepening (Russell and Norvig, 3rd edition, figures 3.16 and 3.17) for the fewest moves from a board to a
 * solution: a depth-first search to one move, then to two, and so on. It keeps only the path that it is on.
 *
 * <p>The order of moves makes no difference, and no queen needs two. So after a queen has moved, only those below it
 * do, and a round meets each board once.
 */
public record IterativeDeepening() implements Search {
    @Override
    public void search(Run run) {
        Position start = run.start();
        List<Board> path = new ArrayList<>(List.of(start.board()));
        run.stored(path.size());
        if (start.attackingPairs() == 0) {
            run.foundPath(path);
        }
        for (int limit = 1; limit <= run.size(); limit++) {
            depthLimitedSearch(path, 0, limit, run);
        }
    }

    /** Returns only if there is no solution within the limit, as a solution ends the run. */
    private static void depthLimitedSearch(List<Board> path, int firstRow, int limit, Run run) {
        int depth = path.size() - 1;
        if (depth == limit || firstRow == run.size()) {
            return;
        }
        Board board = path.get(depth);
        if (run.isWatched()) {
            List<Board> latest = List.copyOf(path.subList(Math.max(0, path.size() - Reason.Frontier.FEW), path.size()));
            run.because(new Reason.DepthLimit(limit));
            run.because(new Reason.Frontier(depth, 0, path.size(), latest));
        }
        for (Move move : Move.all(run.expand(board), firstRow)) {
            run.evaluated(1);
            path.add(move.applyTo(board));
            run.stored(path.size());
            if (move.attackingPairs() == 0) {
                run.foundPath(path);
            }
            depthLimitedSearch(path, move.row() + 1, limit, run);
            path.remove(depth + 1);
        }
    }

    @Override
    public boolean findsFewestMoves() {
        return true;
    }

    @Override
    public int maxSize() {
        return Reached.MAX_SIZE;
    }
}
