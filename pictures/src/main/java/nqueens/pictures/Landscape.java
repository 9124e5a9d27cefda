package nqueens.pictures;

import nqueens.Board;
import nqueens.pictures.internal.descent.Heights;

/**
 * The heights around a run. A row is one of the run's boards, at most 48 of them. Its middle lane is that board, and the
 * others are successors, ranked from the best beside the middle to the worst at the edges. So a slope has lower ground
 * beside it, a plateau has level ground, and a local minimum has walls.
 */
public final class Landscape {
    /** How many lanes a row has. */
    public static final int LANES = Heights.LANES;

    /** The lane of the run itself. */
    public static final int MIDDLE = Heights.MIDDLE;

    private final Heights heights;

    Landscape(Heights heights) {
        this.heights = heights;
    }

    public int rows() {
        return heights.rows();
    }

    /** The place of a row's board among all that the run visited, from 0: its index in a trace. */
    public long index(int row) {
        return heights.index(row);
    }

    public Board board(int row, int lane) {
        return heights.board(row, lane);
    }

    /** The h of {@link #board}. */
    public long height(int row, int lane) {
        return heights.height(row, lane);
    }

    /** How the neighbours were chosen, in words. */
    public String caption() {
        return heights.caption();
    }
}
