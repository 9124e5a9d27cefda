package nqueens.count.internal.sparse;

import java.util.Arrays;
import nqueens.count.internal.geometry.SubBoard;
import nqueens.count.internal.kernel.Loops;
import nqueens.count.internal.sweep.Placements;
import nqueens.internal.threads.Workers;

/**
 * Pushes the placements on one row set of the partner sub-board down a {@link DiagonalTree}. At each fork, those on its
 * diagonal skip the first branch. Those that reach a leaf meet all its placements at once, and each peaceful pair adds
 * a value to the sum.
 */
public final class TreeJoin {
    /** A partner keeps its columns in the low bits, as in {@link Placements}, and has its group above them. */
    private static final int GROUP_SHIFT = LeafTable.MOST_QUEENS * Placements.COLUMN_BITS;

    private static final int LONG_LIST = 4096;

    /** The room that a thread reuses from join to join. */
    public static final class Scratch {
        private final Loops loops;
        private final Lookups lookups = new Lookups();
        private final long[][] lists = new long[Long.SIZE][0];
        private final int[] waiting;

        public Scratch(Loops loops) {
            this.loops = loops;
            waiting = new int[Loops.BATCH * loops.lanes * Byte.SIZE + 1];
        }
    }

    private final Loops loops;
    private final Lookups lookups;

    /** The partners that are left at each depth. */
    private final long[][] lists;

    /** The words of a batch's masks that still hold a peaceful pair. A word comes once for each that it has. */
    private final int[] waiting;

    private final DiagonalTree tree;
    private final LeafTable leafTable;

    /** For each diagonal, the column in which each queen would stand on it; 15 where it has none. */
    private final long[] columnsOn;

    private TreeJoin(DiagonalTree tree, SubBoard board, int[] rows, Scratch scratch) {
        loops = scratch.loops;
        lookups = scratch.lookups;
        lists = scratch.lists;
        waiting = scratch.waiting;
        this.tree = tree;
        leafTable = new LeafTable(tree, board, rows, loops);
        columnsOn = new long[board.diagonals()];
        Arrays.fill(columnsOn, -1);
        for (int queen = 0; queen < rows.length; queen++) {
            for (int column = 0; column < board.columns(); column++) {
                long flip = (long) (column ^ Placements.COLUMN_MASK) << (Placements.COLUMN_BITS * queen);
                columnsOn[board.rising(rows[queen], column)] ^= flip;
                columnsOn[board.falling(rows[queen], column)] ^= flip;
            }
        }
    }

    /**
     * Sums a value for each peaceful pair. It spoils the partners.
     *
     * @param board the partners'
     * @param values for each group of the partners, one for each group of the tree
     */
    public static long sum(DiagonalTree tree, SubBoard board, Placements partners, int[] values, Scratch scratch) {
        long[] list = partners.all;
        for (int group = 0; group + 1 < partners.start.length; group++) {
            for (int i = partners.start[group]; i < partners.start[group + 1]; i++) {
                list[i] = (list[i] & ((1L << GROUP_SHIFT) - 1)) | (long) group << GROUP_SHIFT;
            }
        }
        scratch.lookups.begin(values);
        if (tree.leaves() > 0) {
            new TreeJoin(tree, board, partners.rows, scratch).descend(tree.root, 0, list, list.length, 0);
        }
        return scratch.lookups.sum();
    }

    private void descend(int top, int firstLeaf, long[] list, int size, int depth) {
        if (size > LONG_LIST) {
            Workers.stopIfAsked();
        }
        int leaf = firstLeaf;
        for (int fork = top; fork != 0; leaf = fork, fork = tree.secondBranch[fork]) {
            int diagonal = tree.diagonalOfFork[fork];
            if (diagonal == DiagonalTree.NO_DIAGONAL) {
                descend(tree.firstBranch[fork], leaf, list, size, depth);
                continue;
            }
            if (lists[depth].length < size) {
                lists[depth] = new long[size + size / 4];
            }
            int kept = loops.keepThoseOff(columnsOn[diagonal], list, size, lists[depth]);
            if (kept > 0) {
                descend(tree.firstBranch[fork], leaf, lists[depth], kept, depth + 1);
            }
        }
        leafTable.fill(leaf);
        for (int from = 0; from < size; from += Loops.BATCH) {
            int to = Math.min(size, from + Loops.BATCH);
            leafTable.meet(list, from, to);
            int found = findWords(to - from);
            if (found > 0) {
                takePairs(found, list, from, leaf);
            }
        }
    }

    /** Lists the words of a batch's masks that are not 0, and returns how many they are. */
    private int findWords(int partners) {
        long[] table = loops.table;
        int[] waiting = this.waiting;
        int words = tree.words;
        int flags = loops.startOf(Loops.MET + Loops.BATCH);
        int found = 0;
        for (int word = 0; word < words; word++) {
            for (long rest = table[flags + word] >>> (Loops.BATCH - partners); rest != 0; rest &= rest - 1) {
                waiting[found++] = Long.numberOfTrailingZeros(rest) * words + word;
            }
        }
        return found;
    }

    /** Takes one pair from each waiting word. A word that has more goes to the back of the line, so that no branch is mispredicted. */
    private void takePairs(int found, long[] list, int firstPartner, int leaf) {
        long[] table = loops.table;
        int[] waiting = this.waiting;
        int[] groupOf = tree.groupOf;
        int groups = tree.groups;
        int first = loops.startOf(Loops.MET);
        int wordBits = Integer.numberOfTrailingZeros(tree.words);
        int inLeaf = tree.leafSize - 1;
        int firstPlacement = leaf * tree.leafSize;
        int end = found;
        for (int i = 0; i < end; i++) {
            int word = waiting[i];
            long mask = table[first + word];
            int placement = firstPlacement + ((word * Long.SIZE) & inLeaf) + Long.numberOfTrailingZeros(mask);
            int partnerGroup = (int) (list[firstPartner + (word >>> wordBits)] >>> GROUP_SHIFT);
            lookups.add(partnerGroup * groups + groupOf[placement]);
            mask &= mask - 1;
            table[first + word] = mask;
            waiting[end] = word;
            end += (int) ((mask | -mask) >>> 63);
        }
    }
}
