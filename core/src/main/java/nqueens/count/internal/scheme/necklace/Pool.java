package nqueens.count.internal.scheme.necklace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import nqueens.count.internal.sweep.Group;

/**
 * The sheets of several sets of even rows that always meet the same strips. They share their lanes: with so many groups
 * to choose from, a block's are nearly of one size, and hardly a lane is spare. Thread-safe.
 */
final class Pool {
    private static final int BLOCKS_IN_A_PILE = 8;

    private final List<Lazy<PooledSheets>> piles = new ArrayList<>();

    /** Work that no thread has begun. Those that need the pool share it. */
    private final Deque<Lazy<?>> unmade = new ConcurrentLinkedDeque<>();

    Pool(SlidingColumns columns, List<Integer> rowSets, int lanes) {
        List<Lazy<List<Group>>> members = rowSets.stream()
                .map(rows -> new Lazy<>(() -> columns.groups(rows)))
                .toList();
        Lazy<List<Group>> all = new Lazy<>(
                () -> members.stream().flatMap(some -> some.get().stream()).toList());
        Lazy<int[]> order = new Lazy<>(() -> Group.laneOrder(all.get()));
        int groups = rowSets.size() * columns.sheetSets();
        for (int first = 0; first < groups; first += BLOCKS_IN_A_PILE * lanes) {
            int from = first;
            int to = Math.min(groups, from + BLOCKS_IN_A_PILE * lanes);
            piles.add(new Lazy<>(
                    () -> new PooledSheets(columns, all.get(), Arrays.copyOfRange(order.get(), from, to), lanes)));
        }
        unmade.addAll(members);
        unmade.addAll(piles);
    }

    List<PooledSheets> piles() {
        for (Lazy<?> work = unmade.poll(); work != null; work = unmade.poll()) {
            work.get();
        }
        return piles.stream().map(Lazy::get).toList();
    }
}
