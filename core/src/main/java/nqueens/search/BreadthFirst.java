package nqueens.search;

import java.util.List;
import java.util.stream.IntStream;
import nqueens.Board;
import nqueens.search.internal.paths.Reached;

/**
 * Breadth-first search (Russell and Norvig, 3rd edition, figure 3.11) for the fewest moves from a board to a solution:
 * expands the boards one move away, then those two moves away, and so on. It keeps every board that it reaches.
 *
 * @param megabytes it gives up when its boards fill so much memory, or a third of the heap
 */
public record BreadthFirst(long megabytes) implements Search {
    public BreadthFirst {
        Setting.MEMORY.check(megabytes);
    }

    @Override
    public void search(Run run) {
        Position start = run.start();
        Reached reached = new Reached(start.board(), megabytes, 0);
        run.stored(reached.size());
        if (start.attackingPairs() == 0) {
            run.foundPath(reached.pathTo(Reached.START));
        }
        // Boards are numbered as they come, so the frontier is a queue: all those after the one in hand.
        for (int node = Reached.START; node < reached.size(); node++) {
            if (run.isWatched()) {
                run.because(frontierAfter(node, reached));
            }
            for (Move move : Move.all(run.expand(reached.board(node)), 0)) {
                if (reached.size() == reached.capacity()) {
                    run.stuck(Impasse.MEMORY_LIMIT);
                    return;
                }
                run.evaluated(1);
                int child = reached.reach(node, move.row(), move.column());
                run.stored(reached.size());
                if (child != Reached.NONE && move.attackingPairs() == 0) {
                    run.foundPath(reached.pathTo(child));
                }
            }
        }
    }

    private static Reason frontierAfter(int node, Reached reached) {
        List<Board> next = IntStream.range(node + 1, reached.size())
                .limit(Reason.Frontier.FEW)
                .mapToObj(reached::board)
                .toList();
        return new Reason.Frontier(reached.depth(node), reached.size() - node - 1, reached.size(), next);
    }

    @Override
    public boolean findsFewestMoves() {
        return true;
    }

    @Override
    public int maxSize() {
        return Reached.MAX_SIZE;
    }

    @Override
    public long bytesNeeded(int n) {
        return Reached.bytesNeeded(n, megabytes, 0);
    }
}
