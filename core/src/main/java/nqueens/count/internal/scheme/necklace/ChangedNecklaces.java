package nqueens.count.internal.scheme.necklace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import nqueens.count.internal.sweep.Sheets;
import nqueens.count.internal.sweep.Strip;
import nqueens.count.internal.sweep.Sweep;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.sweep.Tally;

/** The necklaces of a round in which one colour has changed at one step. They are swept against one strip. */
final class ChangedNecklaces {
    /** From this size a strip has too many queues to keep. So all the parts are swept at once, and each queue is made once. */
    private static final int LEAST_WITH_ONE_SWEEP = 26;

    final List<Integer> necklaces = new ArrayList<>();

    /** The colour's even rows in each of those necklaces, pool by pool. */
    private final List<List<Integer>> pools = new ArrayList<>();

    /** A part, and the cells of its pool's row sets. */
    private record Wanted(PooledSheets part, List<int[]> cells) {}

    /**
     * Where a round has all the necklaces of its level, those that change are always the same row sets: those that have
     * the first row, and sometimes the others too. Each of the two is one {@link Pool}. Elsewhere each row set has its own.
     */
    ChangedNecklaces(Round round, int step, boolean isFuller) {
        Map<Integer, SortedMap<Integer, Integer>> byPool = new TreeMap<>();
        for (int necklace = 0; necklace < round.necklaces(); necklace++) {
            int rows = round.rows(step, necklace, isFuller);
            if (round.hasChanged(step, rows)) {
                byPool.computeIfAbsent(round.isWhole ? rows & 1 : necklace, unused -> new TreeMap<>())
                        .put(Round.even(rows), necklace);
            }
        }
        for (SortedMap<Integer, Integer> pool : byPool.values()) {
            pools.add(List.copyOf(pool.keySet()));
            necklaces.addAll(pool.values());
        }
    }

    /** Makes the sheets that {@link #count} would otherwise make on its first call. */
    void prepare(SlidingColumns columns, int lanes) {
        pools.forEach(rowSets -> columns.pool(rowSets, lanes).parts());
    }

    /** Fills the cells for each of the {@link #necklaces}. A count is at most 8! squared, so it fits an int. */
    void count(SlidingColumns columns, Strip strip, Sweeper sweeper, List<int[]> cells) {
        List<Wanted> wanted = new ArrayList<>();
        int first = 0;
        for (List<Integer> rowSets : pools) {
            for (PooledSheets part :
                    columns.pool(rowSets, sweeper.loops().lanes).parts()) {
                wanted.add(new Wanted(part, cells.subList(first, first + rowSets.size())));
            }
            first += rowSets.size();
        }
        int atOnce = columns.board.n() >= LEAST_WITH_ONE_SWEEP ? wanted.size() : 1;
        for (int from = 0; from < wanted.size(); from += atOnce) {
            sweep(wanted.subList(from, from + atOnce), columns, strip, sweeper);
        }
    }

    private static void sweep(List<Wanted> wanted, SlidingColumns columns, Strip strip, Sweeper sweeper) {
        int firstGroup = columns.firstGroupIn(strip);
        int[] rowOfGroup = new int[firstGroup + columns.stripSets()];
        Arrays.setAll(rowOfGroup, group -> group - firstGroup);
        List<Sheets> parts = wanted.stream().map(some -> some.part.sheets).toList();
        Tally tally = sweeper.black();
        int lanes = sweeper.loops().lanes;
        tally.reset(lanes * parts.stream().mapToInt(Sheets::blocks).sum(), columns.stripSets());
        Sweep.tally(sweeper.loops(), parts, strip, firstGroup, rowOfGroup, tally);
        int firstBlock = 0;
        for (Wanted some : wanted) {
            some.part.copy(tally, firstBlock * lanes, some.cells);
            firstBlock += some.part.sheets.blocks();
        }
    }
}
