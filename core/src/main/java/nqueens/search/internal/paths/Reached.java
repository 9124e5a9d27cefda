package nqueens.search.internal.paths;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nqueens.Board;

/**
 * The boards that a path search has reached, each with the shortest path known to it. They are numbered from 0, the
 * start, in the order in which they came. A board takes n + 24 bytes, a quarter of what a set of objects would.
 */
public final class Reached {
    /** A column must fit in a byte, and one board's successors in a megabyte. */
    public static final int MAX_SIZE = 100;

    public static final int START = 0;
    public static final int NONE = -1;

    /** Its parent and its depth; and its share of the hash table, which is at its largest while it is copied. */
    private static final int BYTES_BESIDE_A_BOARD = 8 + 16;

    private static final int MOST_BOARDS = 1 << 29;
    private static final int PAGE = 1 << 10;

    private final int n;
    private final int capacity;
    private final List<Page> pages = new ArrayList<>();
    private final byte[] scratch;
    private int size;

    /**
     * Open addressing. A slot is 0, or has a board's number plus 1 in its low bits. The other bits are from the board's
     * hash, which saves most of the cache misses of comparing boards.
     */
    private int[] table = new int[PAGE];

    private static final class Page {
        final byte[] columns;
        final int[] parents = new int[PAGE];
        final int[] depths = new int[PAGE];

        Page(int n) {
            columns = new byte[PAGE * n];
        }
    }

    /** {@code extraBytes} is what the caller keeps for each board. */
    public Reached(Board start, long megabytes, int extraBytes) {
        n = start.size();
        capacity = (int) Math.min(MOST_BOARDS, allowed(megabytes) / (n + BYTES_BESIDE_A_BOARD + extraBytes));
        scratch = new byte[n];
        for (int row = 0; row < n; row++) {
            scratch[row] = (byte) start.column(row);
        }
        link(add(slotOfScratch()), NONE, 0);
    }

    /** The most that a search can come to use: a small n has few boards. */
    public static long bytesNeeded(int n, long megabytes, int extraBytes) {
        return (long) Math.min((double) allowed(megabytes), Math.pow(n, n) * (n + BYTES_BESIDE_A_BOARD + extraBytes));
    }

    /** A search gives up before the heap does. */
    private static long allowed(long megabytes) {
        return Math.min(megabytes << 20, Runtime.getRuntime().maxMemory() / 3);
    }

    public int size() {
        return size;
    }

    public int capacity() {
        return capacity;
    }

    /** How many moves lead from the start to a board. */
    public int depth(int node) {
        return pages.get(node / PAGE).depths[node % PAGE];
    }

    public Board board(int node) {
        byte[] page = pages.get(node / PAGE).columns;
        int[] columns = new int[n];
        for (int row = 0; row < n; row++) {
            columns[row] = page[node % PAGE * n + row];
        }
        return Board.adopt(columns);
    }

    /** Notes a successor. Returns its number, or {@link #NONE} if as short a path to it was known. */
    public int reach(int parent, int row, int column) {
        loadScratch(parent);
        scratch[row] = (byte) column;
        int slot = slotOfScratch();
        int node = nodeIn(slot);
        int depth = depth(parent) + 1;
        if (node == NONE) {
            node = add(slot);
        } else if (depth(node) <= depth) {
            return NONE;
        }
        link(node, parent, depth);
        return node;
    }

    /** The boards from the start to this one. */
    public List<Board> pathTo(int node) {
        List<Board> path = new ArrayList<>();
        for (int at = node; at != NONE; at = pages.get(at / PAGE).parents[at % PAGE]) {
            path.add(0, board(at));
        }
        return path;
    }

    private void link(int node, int parent, int depth) {
        Page page = pages.get(node / PAGE);
        page.parents[node % PAGE] = parent;
        page.depths[node % PAGE] = depth;
    }

    private int add(int slot) {
        int node = size++;
        if (node % PAGE == 0) {
            pages.add(new Page(n));
        }
        System.arraycopy(scratch, 0, pages.get(node / PAGE).columns, node % PAGE * n, n);
        fill(slot, node);
        if (size > table.length / 4 * 3) {
            growTable();
        }
        return node;
    }

    private void growTable() {
        table = new int[2 * table.length];
        for (int node = 0; node < size; node++) {
            loadScratch(node);
            fill(slotOfScratch(), node);
        }
    }

    private void loadScratch(int node) {
        System.arraycopy(pages.get(node / PAGE).columns, node % PAGE * n, scratch, 0, n);
    }

    /** The slot that has the board, or the free one where it belongs. */
    private int slotOfScratch() {
        long hash = hashOfScratch();
        int mask = table.length - 1;
        int slot = (int) (hash >>> Integer.SIZE) & mask;
        while (table[slot] != 0 && (((table[slot] ^ (int) hash) & ~mask) != 0 || !isScratch(nodeIn(slot)))) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private int nodeIn(int slot) {
        return (table[slot] & (table.length - 1)) - 1;
    }

    private void fill(int slot, int node) {
        table[slot] = ((int) hashOfScratch() & -table.length) | (node + 1);
    }

    private long hashOfScratch() {
        long hash = 0;
        for (byte column : scratch) {
            hash = (hash + column) * 0x9e3779b97f4a7c15L;
        }
        return hash;
    }

    private boolean isScratch(int node) {
        int from = node % PAGE * n;
        return Arrays.equals(pages.get(node / PAGE).columns, from, from + n, scratch, 0, n);
    }
}
