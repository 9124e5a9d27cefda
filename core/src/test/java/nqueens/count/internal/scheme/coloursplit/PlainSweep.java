package nqueens.count.internal.scheme.coloursplit;

import java.util.List;
import java.util.stream.IntStream;
import nqueens.count.internal.geometry.Sets;
import nqueens.count.internal.geometry.SubBoard;
import nqueens.count.internal.sweep.Group;
import nqueens.count.internal.sweep.Labels;
import nqueens.count.internal.sweep.Placements;
import nqueens.count.internal.sweep.Sheets;
import nqueens.count.internal.sweep.Strip;
import nqueens.count.internal.sweep.Sweep;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.sweep.Tally;
import nqueens.count.internal.terms.Colour;

/** Sweeps one colour as {@link Colour} does for colour-split-1, but on any column sets. */
public final class PlainSweep {
    private PlainSweep() {}

    /** The counts on these rows of the whole board, for each column set of its even rows and each of its odd rows. */
    public static long[][] counts(int n, int colour, int rows, int[] onEven, int[] onOdd, Sweeper sweeper) {
        SubBoard board = new SubBoard(n, 0, colour);
        Labels labels = new Labels(board, Integer.bitCount(onEven[0]), Integer.bitCount(onOdd[0]));
        Placements placements = new Placements(board, Sets.evenMembers(rows), onEven, onEven.length, labels);
        List<Group> groups = IntStream.range(0, onEven.length)
                .mapToObj(group -> new Group(placements, group, Integer.MAX_VALUE))
                .toList();
        Sheets sheets = new Sheets(board, groups, labels, sweeper.loops().lanes);
        Strip strip = new Strip(
                board.partner(), Sets.evenMembers(rows >>> 1), onOdd, onOdd.length, labels, sweeper.whiteArena());
        Tally tally = sweeper.white();
        tally.reset(onEven.length, onOdd.length);
        Sweep.tally(
                sweeper.loops(), sheets, strip, IntStream.range(0, onOdd.length).toArray(), tally);
        return IntStream.of(sheets.laneOfGroup)
                .mapToObj(lane -> IntStream.range(0, onOdd.length)
                        .mapToLong(row -> tally.count(lane, row))
                        .toArray())
                .toArray(long[][]::new);
    }
}
