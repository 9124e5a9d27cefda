package nqueens.count.internal.scheme.necklace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.IntStream;
import nqueens.count.internal.kernel.Loops;
import nqueens.count.internal.sweep.Group;
import nqueens.count.internal.sweep.Sheets;
import nqueens.count.internal.sweep.Strip;
import nqueens.count.internal.sweep.Sweep;
import nqueens.count.internal.sweep.Tally;

/**
 * The sheets of several sets of even rows that always meet the same strips. They share their lanes: with so many groups
 * to choose from, a block's are nearly of one size, and hardly a lane is spare. Thread-safe.
 */
final class Pool {
    private final SlidingColumns columns;
    private final List<Lazy<Pile>> piles = new ArrayList<>();

    /** Work that no thread has begun. Those that need the pool share it. */
    private final Deque<Lazy<?>> unmade = new ConcurrentLinkedDeque<>();

    /** The sheets of a few blocks, whose tally stays in the cache. For each lane: which row set, and which of its column sets. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Pile(Sheets sheets, int[] member, int[] sheetSet) {}

    Pool(SlidingColumns columns, List<Integer> rowSets, int lanes) {
        this.columns = columns;
        List<Lazy<List<Group>>> members = rowSets.stream()
                .map(rows -> new Lazy<>(() -> columns.groups(rows)))
                .toList();
        Lazy<List<Group>> all = new Lazy<>(
                () -> members.stream().flatMap(some -> some.get().stream()).toList());
        Lazy<int[]> order = new Lazy<>(() -> Group.laneOrder(all.get()));
        int groups = rowSets.size() * columns.sheetSets();
        int width = lanes * (columns.board.n() <= 24 ? 8 : 32);
        for (int first = 0; first < groups; first += width) {
            int from = first;
            piles.add(new Lazy<>(() ->
                    pile(all.get(), Arrays.copyOfRange(order.get(), from, Math.min(groups, from + width)), lanes)));
        }
        unmade.addAll(members);
        unmade.addAll(piles);
    }

    /** The groups are in lane order already, so each keeps its place. */
    private Pile pile(List<Group> all, int[] chosen, int lanes) {
        return new Pile(
                new Sheets(
                        columns.board,
                        IntStream.of(chosen).mapToObj(all::get).toList(),
                        columns.labels,
                        lanes),
                IntStream.of(chosen).map(group -> group / columns.sheetSets()).toArray(),
                IntStream.of(chosen).map(group -> group % columns.sheetSets()).toArray());
    }

    void make() {
        for (Lazy<?> work = unmade.poll(); work != null; work = unmade.poll()) {
            work.get();
        }
    }

    /** Fills the cells of each row set. A count is at most 8! squared, as no class here has more queens, so it fits an int. */
    void count(Strip strip, Loops loops, Tally tally, int[][] cells) {
        make();
        int firstGroup = columns.firstGroupIn(strip);
        int[] rowOfGroup = IntStream.range(-firstGroup, columns.stripSets()).toArray();
        int[] scratch = new int[Loops.CELLS_PER_WORD * columns.stripSets()];
        for (Lazy<Pile> made : piles) {
            Pile pile = made.get();
            tally.reset(pile.sheets.groups, columns.stripSets());
            Sweep.tally(loops, pile.sheets, strip, firstGroup, rowOfGroup, tally);
            copy(pile, tally, scratch, cells);
        }
    }

    /** The cells are seldom in the cache, so they are written from a scratch that is: a whole line at a time. */
    private void copy(Pile pile, Tally tally, int[] scratch, int[][] cells) {
        for (int first = 0; first < pile.member.length; first += Loops.CELLS_PER_WORD) {
            int longest = columns.reach(pile.sheetSet[first]);
            tally.copyFourLanes(first, longest, scratch);
            for (int lane = first; lane < Math.min(pile.member.length, first + Loops.CELLS_PER_WORD); lane++) {
                int sheetSet = pile.sheetSet[lane];
                System.arraycopy(
                        scratch,
                        (lane - first) * longest,
                        cells[pile.member[lane]],
                        columns.firstCell(sheetSet),
                        columns.reach(sheetSet));
            }
        }
    }
}
