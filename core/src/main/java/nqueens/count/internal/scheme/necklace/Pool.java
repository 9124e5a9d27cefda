package nqueens.count.internal.scheme.necklace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import nqueens.count.internal.sweep.Group;

/**
 * The sheets of several sets of even rows that always meet the same strips. Their groups are mixed on the sheets. With
 * more groups to choose from, those of one block are of nearly one size, so the sheets are fuller. Thread-safe.
 */
final class Pool {
    private static final int BLOCKS_IN_A_PART = 8;

    private final List<Lazy<PooledSheets>> parts = new ArrayList<>();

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
        for (int first = 0; first < groups; first += BLOCKS_IN_A_PART * lanes) {
            int from = first;
            int to = Math.min(groups, from + BLOCKS_IN_A_PART * lanes);
            parts.add(new Lazy<>(
                    () -> new PooledSheets(columns, all.get(), Arrays.copyOfRange(order.get(), from, to), lanes)));
        }
        unmade.addAll(members);
        unmade.addAll(parts);
    }

    List<PooledSheets> parts() {
        for (Lazy<?> work = unmade.poll(); work != null; work = unmade.poll()) {
            work.get();
        }
        return parts.stream().map(Lazy::get).toList();
    }
}
