package nqueens.count;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The placements on one set of odd rows, with a queue of them for each label. Not thread-safe. */
final class Strip {
    private final Labels labels;
    private final Parts parts;
    private final int[] startOfGroup;
    private final long[] partsOfPlacement;
    private final long[][] onDiagonal;
    private final @Nullable Queue[] queues;
    private final Arena arena;
    private long nanosOnKeptQueues;

    Strip(SubBoard board, int rowSet, int[] columnSets, int groups, Labels labels, Arena arena) {
        this.arena = arena;
        arena.clear();
        this.labels = labels;
        Placements placements = new Placements(board, rowSet, columnSets, groups, labels);
        startOfGroup = placements.start;
        onDiagonal = new long[labels.popular][placements.all.length / Long.SIZE + 1];
        Placements.slicePatterns(placements.all, onDiagonal);
        parts = new Parts(board, placements.rows, labels);
        partsOfPlacement = placements.all;
        for (int i = 0; i < partsOfPlacement.length; i++) {
            partsOfPlacement[i] = parts.of(partsOfPlacement[i]);
        }
        queues = new Queue[labels.all.length];
    }

    /** The placements that use no diagonal of the label with this index in {@link Labels#all}. */
    Queue avoiding(int label) {
        Queue queue = queues[label];
        if (queue == null) {
            long start = System.nanoTime();
            int diagonals = labels.all[label];
            queue = new Queue(
                    partsOfPlacement, startOfGroup, usingNone(diagonals), parts.linksAvoiding(diagonals), arena);
            if (queue.isKept) {
                queues[label] = queue;
                nanosOnKeptQueues += System.nanoTime() - start;
            }
        }
        return queue;
    }

    /** Time that is spent once for the strip, however many sheets it meets. */
    long nanosOnKeptQueues() {
        return nanosOnKeptQueues;
    }

    private long[] usingNone(int diagonals) {
        long[] chosen = new long[partsOfPlacement.length / Long.SIZE + 1];
        Arrays.fill(chosen, -1);
        chosen[chosen.length - 1] = (1L << partsOfPlacement.length) - 1;
        for (int rest = diagonals; rest != 0; rest &= rest - 1) {
            long[] using = onDiagonal[Integer.numberOfTrailingZeros(rest)];
            for (int word = 0; word < chosen.length; word++) {
                chosen[word] &= ~using[word];
            }
        }
        return chosen;
    }
}
