package nqueens.notation.internal.forms;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Remark;
import nqueens.Remark.Advice;
import nqueens.Square;
import nqueens.notation.internal.text.Misfit;
import org.jspecify.annotations.Nullable;

/** One reading of a board or a puzzle. Its squares are held by rows, or transposed if it is by columns. */
public final class Found {
    /** How much a reading looks like something that a person would hand in, from least to most. */
    public enum Sense {
        NONE,
        SCATTERED,
        ONE_A_ROW,
        PERMUTATION,
        PEACEFUL,
        SOLUTION
    }

    public final String notation;
    public final int base;
    public final List<Remark> notes = new ArrayList<>();
    public boolean byColumns;
    public @Nullable Board board;
    public @Nullable Puzzle puzzle;

    /** What to call this reading beside a rival, and the setting that picks it. */
    public String description;

    public Advice advice;

    /** It must make more sense than a usual reading, and not just as much. */
    public boolean isUnusual;

    /** It is never taken unless its notation is named; but where it fits best, no other reading is taken either. */
    public @Nullable Misfit doubt;

    /** Another meaning of its queens, which must be ruled out before their attacks can mean "no solution". */
    public @Nullable Advice otherMeaning;

    public boolean hasStarQueens;

    /** It is a list in square brackets, and so stands out from any words around it. */
    public boolean isBracketed;

    /** It is a grid as {@code queens} prints one, which the same board's list may follow. */
    public boolean isOwnGrid;

    /** The number that stood before it on its line, if that numbers the boards; or else -1. */
    int serial = -1;

    boolean makesNoSense;

    private Found(String notation, int base, boolean byColumns) {
        this.notation = notation;
        this.base = base;
        this.byColumns = byColumns;
        description = notation;
        advice = new Advice("notation", notation);
    }

    static Found ofBoard(String notation, int base, boolean byColumns, Board board) {
        Found found = new Found(notation, base, byColumns);
        found.board = board;
        return found;
    }

    static Found ofHeld(String notation, int base, boolean byColumns, Puzzle held) {
        Found found = new Found(notation, base, byColumns);
        found.hold(held);
        return found;
    }

    /** Squares as they are shown. They are held by columns if only that gives each line one queen. */
    static Found ofShown(String notation, int base, Puzzle shown) {
        Found byRows = ofHeld(notation, base, false, shown);
        if (byRows.board != null || shown.queens().size() != shown.size()) {
            return byRows;
        }
        Found byColumns = ofHeld(notation, base, true, shown.transposed());
        return byColumns.board != null ? byColumns : byRows;
    }

    Found unusual(String description, Advice advice) {
        this.description = description;
        this.advice = advice;
        isUnusual = true;
        return this;
    }

    /** Adds a note on a choice that the reader made. */
    public void guessed(Serializable... parts) {
        notes.add(new Remark(Remark.Cause.AMBIGUOUS, parts));
    }

    private void hold(Puzzle held) {
        puzzle = held;
        board = lineAtFault() >= 0
                ? null
                : Board.adopt(held.queens().stream().mapToInt(Square::column).toArray());
    }

    /** Holds the same squares by rows or by columns. */
    public void turn(boolean toColumns) {
        if (toColumns != byColumns) {
            byColumns = toColumns;
            Optional<Board> transposed = puzzle == null && board != null ? board.transposed() : Optional.empty();
            transposed.ifPresentOrElse(turned -> board = turned, () -> hold(held().transposed()));
        }
    }

    public int size() {
        return board != null ? board.size() : held().size();
    }

    public List<Square> queens() {
        return board != null ? board.queens() : held().queens();
    }

    /** The queens as fixed ones, with any other constraints. */
    public Puzzle held() {
        return puzzle != null
                ? puzzle
                : Puzzle.of(Objects.requireNonNull(board).size()).withQueens(queens());
    }

    public Puzzle shown() {
        return byColumns ? held().transposed() : held();
    }

    /** The first line that has not exactly one queen, or -1. */
    public int lineAtFault() {
        List<Square> queens = held().queens();
        for (int i = 0; i < queens.size(); i++) {
            if (queens.get(i).row() != i) {
                return Math.min(i, queens.get(i).row());
            }
        }
        return queens.size() < held().size() ? queens.size() : -1;
    }

    public Sense sense() {
        if (makesNoSense) {
            return Sense.NONE;
        } else if (board == null) {
            return held().clash().isEmpty() ? Sense.PEACEFUL : Sense.SCATTERED;
        } else if (board.isSolution()) {
            return board.size() > 1 ? Sense.SOLUTION : Sense.PEACEFUL;
        }
        return board.transposed().isPresent() ? Sense.PERMUTATION : Sense.ONE_A_ROW;
    }
}
