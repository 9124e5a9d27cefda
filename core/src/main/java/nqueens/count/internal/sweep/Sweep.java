package nqueens.count.internal.sweep;

import nqueens.count.internal.kernel.Loops;
import nqueens.internal.Workers;

/** Tallies one colour of one (Re, Ro): for each pair of column sets, the pairs of placements that share no diagonal. */
public final class Sweep {
    private Sweep() {}

    /** Adds to a tally whose lanes are the sheets'. {@code rowOfGroup} gives a row to each group that is wanted. */
    public static void tally(Loops loops, Sheets sheets, Strip strip, int[] rowOfGroup, Tally tally) {
        tally(loops, sheets, strip, 0, rowOfGroup, tally);
    }

    /** Likewise, but skips the strip's first groups. A lane's reach counts from the first that is wanted. */
    public static void tally(Loops loops, Sheets sheets, Strip strip, int firstGroup, int[] rowOfGroup, Tally tally) {
        int[] labels = sheets.labelOfSheet;
        for (int sheet = 0; sheet < labels.length; ) {
            int label = labels[sheet];
            Queue queue = strip.avoiding(label);
            for (; sheet < labels.length && labels[sheet] == label; sheet++) {
                Workers.stopIfAsked();
                sweep(loops, sheets, sheet, queue, firstGroup, rowOfGroup, tally);
            }
        }
    }

    private static void sweep(
            Loops loops, Sheets sheets, int sheet, Queue queue, int firstGroup, int[] rowOfGroup, Tally tally) {
        int block = sheets.blockOfSheet[sheet];
        int first = queue.burstsBefore[firstGroup];
        int end = queue.burstsBefore[firstGroup + Math.min(rowOfGroup.length - firstGroup, sheets.reachOfBlock[block])];
        if (first == end) {
            return;
        }
        int words = loops.lanes / Long.BYTES;
        int length = sheets.wordsPerSheet;
        System.arraycopy(
                sheets.masks, sheet * length, loops.table, Loops.firstSegment(words) + Segments.SHEET * words, length);
        loops.fillTable(queue.links);
        for (int batch = first & -Loops.SLOTS; batch < end; batch += Loops.SLOTS) {
            int from = Math.max(first, batch);
            int to = Math.min(end, batch + Loops.SLOTS);
            loops.meet(queue.entries, queue.startOfBurst[from], queue.startOfBurst[to]);
            loops.settle(from - batch, to - batch);
            long written =
                    loops.addBursts(queue.groupOfBurst, from, to, rowOfGroup, tally.words, tally.startOfBlock(block));
            if ((written & tally.tooLarge) != 0) {
                tally.carry(block);
            }
        }
    }
}
