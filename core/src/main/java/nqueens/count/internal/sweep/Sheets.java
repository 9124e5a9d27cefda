package nqueens.count.internal.sweep;

import java.util.ArrayList;
import java.util.List;
import nqueens.count.internal.geometry.Sets;
import nqueens.count.internal.geometry.SubBoard;
import nqueens.internal.threads.Workers;

/**
 * The placements on one set of even rows, bit-sliced onto sheets.
 *
 * <p>A sheet is as wide as a vector and gives each placement one bit. Each byte is a lane: up to eight placements of
 * one column set. The lanes of one sheet make a block, and a block takes as many sheets as its placements need. Sheets
 * with equal labels lie side by side, so that they meet their queue while it is in the cache.
 */
public final class Sheets {
    static final int PER_LANE = Byte.SIZE;

    /** How many column sets there are; each has one lane. */
    public final int groups;

    public final int[] laneOfGroup;
    final int[] blockOfSheet;

    /** How many of a strip's groups each block must meet. */
    final int[] reachOfBlock;
    /** An index into {@link Labels#all}. */
    final int[] labelOfSheet;
    /** For each sheet: the mask of its placements, then for each diagonal the mask of those that leave it free. */
    final long[] masks;

    final int wordsPerSheet;

    private static final class Sheet {
        final int block;
        final int label;
        final long[] masks;

        Sheet(int block, int label, long[] masks) {
            this.block = block;
            this.label = label;
            this.masks = masks;
        }
    }

    public Sheets(SubBoard board, List<Group> all, Labels labels, int lanes) {
        groups = all.size();
        int[] groupOfLane = Group.laneOrder(all);
        laneOfGroup = Sets.ascendingOrder(groupOfLane);
        reachOfBlock = new int[(groups + lanes - 1) / lanes];
        List<Sheet> sheets = new ArrayList<>();
        for (int block = 0; block < reachOfBlock.length; block++) {
            Group[] inBlock = new Group[Math.min(lanes, groups - block * lanes)];
            for (int lane = 0; lane < inBlock.length; lane++) {
                inBlock[lane] = all.get(groupOfLane[block * lanes + lane]);
            }
            reachOfBlock[block] = inBlock[0].reach();
            pack(new Packer(inBlock, labels), new Slicer(board, inBlock, lanes), block, sheets);
        }

        wordsPerSheet = (1 + board.diagonals()) * lanes / Long.BYTES;
        blockOfSheet = new int[sheets.size()];
        labelOfSheet = new int[sheets.size()];
        masks = new long[sheets.size() * wordsPerSheet];
        storeByLabel(sheets);
    }

    public int blocks() {
        return reachOfBlock.length;
    }

    private static void pack(Packer packer, Slicer slicer, int block, List<Sheet> sheets) {
        while (packer.hasMore()) {
            Workers.stopIfAsked();
            int label = packer.bestLabel();
            packer.take(label, slicer);
            sheets.add(new Sheet(block, label, slicer.finish()));
        }
    }

    private void storeByLabel(List<Sheet> sheets) {
        for (int i = 0; i < sheets.size(); i++) {
            labelOfSheet[i] = sheets.get(i).label;
        }
        int[] order = Sets.ascendingOrder(labelOfSheet);
        for (int i = 0; i < order.length; i++) {
            Sheet sheet = sheets.get(order[i]);
            blockOfSheet[i] = sheet.block;
            labelOfSheet[i] = sheet.label;
            System.arraycopy(sheet.masks, 0, masks, i * wordsPerSheet, wordsPerSheet);
        }
    }
}
