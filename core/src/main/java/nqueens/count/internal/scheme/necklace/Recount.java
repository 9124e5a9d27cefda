package nqueens.count.internal.scheme.necklace;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Necklaces in which one colour has changed at one step, and that are swept together.
 *
 * @param evenRows that colour's, in each of the necklaces; ascending
 */
record Recount(int step, List<Integer> necklaces, List<Integer> evenRows) {

    /**
     * Where a task has all the necklaces of its level, those that change are always the same row sets: those that have
     * the first row, and sometimes the others too. Each of the two is one {@link Pool}. Elsewhere a row set is swept alone.
     */
    static List<Recount> at(Round round, int step, boolean isFuller) {
        Map<Integer, SortedMap<Integer, Integer>> pools = new TreeMap<>();
        for (int necklace = 0; necklace < round.necklaces(); necklace++) {
            int rows = round.rows(step, necklace, isFuller);
            if (round.hasChanged(step, rows)) {
                pools.computeIfAbsent(round.isWhole ? rows & 1 : necklace, unused -> new TreeMap<>())
                        .put(Round.even(rows), necklace);
            }
        }
        return pools.values().stream()
                .map(pool -> new Recount(step, List.copyOf(pool.values()), List.copyOf(pool.keySet())))
                .toList();
    }
}
