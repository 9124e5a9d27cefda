package nqueens.count.internal.scheme.necklace;

import java.util.List;
import java.util.stream.IntStream;
import nqueens.count.internal.kernel.Loops;
import nqueens.count.internal.sweep.Group;
import nqueens.count.internal.sweep.Sheets;
import nqueens.count.internal.sweep.Tally;

/** The sheets of a few blocks of a {@link Pool}, whose tally stays in the cache. */
final class PooledSheets {
    final Sheets sheets;
    private final SlidingColumns columns;

    /** For each lane: which of the pool's row sets, and which column set. */
    private final int[] member;

    private final int[] sheetSet;

    /** @param chosen indexes of the pool's groups; they are in lane order already, so each keeps its place */
    PooledSheets(SlidingColumns columns, List<Group> groups, int[] chosen, int lanes) {
        this.columns = columns;
        sheets = new Sheets(
                columns.board, IntStream.of(chosen).mapToObj(groups::get).toList(), columns.labels, lanes);
        member = IntStream.of(chosen).map(group -> group / columns.sheetSets()).toArray();
        sheetSet =
                IntStream.of(chosen).map(group -> group % columns.sheetSets()).toArray();
    }

    /**
     * Copies its counts to the cells of each of the pool's row sets. Those cells are seldom in the cache, so the counts
     * are gathered in a small array first, and written a whole cache line at a time.
     *
     * @param firstLane where its lanes begin in the tally
     */
    void copy(Tally tally, int firstLane, List<int[]> cells) {
        int[] scratch = new int[Loops.CELLS_PER_WORD * columns.stripSets()];
        for (int first = 0; first < member.length; first += Loops.CELLS_PER_WORD) {
            int longest = columns.reach(sheetSet[first]);
            tally.copyFourLanes(firstLane + first, longest, scratch);
            for (int lane = first; lane < Math.min(member.length, first + Loops.CELLS_PER_WORD); lane++) {
                int set = sheetSet[lane];
                System.arraycopy(
                        scratch,
                        (lane - first) * longest,
                        cells.get(member[lane]),
                        columns.firstCell(set),
                        columns.reach(set));
            }
        }
    }
}
