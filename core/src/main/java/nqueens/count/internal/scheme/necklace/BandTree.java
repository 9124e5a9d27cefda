package nqueens.count.internal.scheme.necklace;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.count.internal.sparse.DiagonalTree;
import nqueens.count.internal.sparse.TreeJoin;
import nqueens.count.internal.sweep.Sheets;
import nqueens.count.internal.sweep.Strip;
import nqueens.count.internal.sweep.Sweep;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.sweep.Tally;
import nqueens.count.internal.terms.Bands.Band;
import nqueens.count.internal.terms.Colour;
import nqueens.count.internal.terms.TermClass;

/**
 * One band of a lopsided class. The lighter colour is swept as usual. Then the fuller colour's pairs are found one by
 * one in a tree, and each adds its term's weight times the lighter colour's count. Thread-safe.
 */
final class BandTree {
    private final Band band;
    private final TermClass terms;
    private final Colour fuller;
    private final Colour lighter;
    private final Lazy<Grown> grown;

    /** The tree, and the lighter colour's sheets, for each Re that may count. */
    private record Grown(List<Integer> rowSets, DiagonalTree tree, List<Sheets> sheets) {}

    BandTree(Band band, int lanes) {
        this.band = band;
        terms = band.terms();
        fuller = new Colour(terms, terms.isBlackFuller());
        lighter = new Colour(terms, !terms.isBlackFuller());
        grown = new Lazy<>(() -> grow(lanes));
    }

    private Grown grow(int lanes) {
        List<Integer> rowSets =
                band.rowSets().filter(re -> terms.mayCountWith(re)).boxed().toList();
        return new Grown(
                rowSets,
                new DiagonalTree(
                        fuller.board, rowSets.stream().map(fuller::onEvenRows).toList(), fuller.oddQueens, lanes),
                rowSets.stream().map(re -> lighter.sheets(re, lanes)).toList());
    }

    /** Room for {@link #sum}, which a thread keeps. */
    int[] newValues() {
        return new int[grown.get().tree.groups * lighter.evenGroups(band.leastRe())];
    }

    /** The weighted terms of all the band's Re with the Ro of this index. */
    long sum(int roIndex, Sweeper sweeper, TreeJoin.Scratch scratch, int[] values) {
        Grown tables = grown.get();
        int ro = terms.oddSets[roIndex];
        Strip strip = lighter.strip(ro, band.leastRe(), sweeper.whiteArena());
        Tally tally = sweeper.white();
        Arrays.fill(values, 0);
        for (int i = 0, first = 0; i < tables.rowSets.size(); i++) {
            int re = tables.rowSets.get(i);
            int[] rows = IntStream.range(0, fuller.evenGroups(re)).toArray();
            if (terms.mayCountWith(re, roIndex)) {
                Sheets sheets = tables.sheets.get(i);
                tally.reset(sheets.groups, rows.length);
                Sweep.tally(sweeper.loops(), sheets, strip, rows, tally);
                weigh(re, ro, sheets, tally, values, first, tables.tree.groups);
            }
            first += rows.length;
        }
        return TreeJoin.sum(tables.tree, fuller.board.partner(), fuller.onOddRows(ro, band.leastRe()), values, scratch);
    }

    /**
     * The lighter colour's lanes are the partners' groups, and its rows are the tree's. It has at most 5 and 5 queens, so
     * a value is at most 24 * 5! * 5!. Each pair stands for different solutions, so their sum is at most 3 Q(28).
     */
    private void weigh(int re, int ro, Sheets sheets, Tally tally, int[] values, int first, int stride) {
        int rows = fuller.evenGroups(re);
        int usualWeight = terms.usualWeight(re, ro);
        int[] specialRows = fuller.specialEvenGroups(re);
        for (int group = 0; group < sheets.groups; group++) {
            tally.copyLane(sheets.laneOfGroup[group], rows, usualWeight, values, first + group * stride);
            for (int row : specialRows) {
                values[first + group * stride + row] = value(re, ro, row, group, sheets, tally);
            }
        }
        for (int group : lighter.specialEvenGroups(re)) {
            for (int row = 0; row < rows; row++) {
                values[first + group * stride + row] = value(re, ro, row, group, sheets, tally);
            }
        }
    }

    private int value(int re, int ro, int row, int group, Sheets sheets, Tally tally) {
        int ce = terms.evenColumnSets[fuller.isBlack ? row : group];
        int co = terms.oddSets[fuller.isBlack ? group : row];
        return Math.toIntExact(tally.count(sheets.laneOfGroup[group], row) * terms.weight(re, ro, ce, co));
    }
}
