package nqueens.search;

import java.util.Optional;
import nqueens.Board;
import org.jspecify.annotations.Nullable;

/** One change in a search, built only when someone watches. Replaying the steps in order gives every board visited. */
public final class Step {
    /** Stands for the row, or a column, in a step that has none. */
    public static final int NONE = -1;

    /** What changed. Later releases may add kinds. */
    public enum Kind {
        /** The search begins: at {@link #board}, or with an empty board. */
        START,
        /** The search begins afresh: at {@link #board}, or with an empty board. */
        RESTART,
        /** A whole {@link #board} is tried. */
        TRY,
        /** A queen is put on an empty row. */
        PLACE,
        /** A queen is taken back. */
        LIFT,
        /** A queen moves along its row. */
        MOVE,
        /** A population is replaced; {@link #board} is the best of the new one. */
        GENERATION
    }

    private final Kind kind;
    private final long number;
    private final int row;
    private final int from;
    private final int to;
    private final long attackingPairs;
    private final long change;
    private final @Nullable Board board;

    Step(Kind kind, long number, int row, int from, int to, long attackingPairs, long change, @Nullable Board board) {
        this.kind = kind;
        this.number = number;
        this.row = row;
        this.from = from;
        this.to = to;
        this.attackingPairs = attackingPairs;
        this.change = change;
        this.board = board;
    }

    public Kind kind() {
        return kind;
    }

    /** The steps taken so far, this one included. A start, a restart and a lift do not count. */
    public long number() {
        return number;
    }

    public int row() {
        return row;
    }

    /** The column that a queen left. */
    public int from() {
        return from;
    }

    /** The column that a queen reached. */
    public int to() {
        return to;
    }

    /** h after the step. */
    public long attackingPairs() {
        return attackingPairs;
    }

    /** How much a move changed h: 0 for a sideways move, and for any other kind of step. */
    public long change() {
        return change;
    }

    /** The whole board, for a step that replaces it. */
    public Optional<Board> board() {
        return Optional.ofNullable(board);
    }

    @Override
    public String toString() {
        return kind + " " + (board != null ? board : "row " + row + ", " + from + " to " + to) + ", h "
                + attackingPairs;
    }
}
