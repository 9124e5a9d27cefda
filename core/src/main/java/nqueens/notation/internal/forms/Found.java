package nqueens.notation.internal.forms;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Remark;
import nqueens.Square;
import org.jspecify.annotations.Nullable;

/**
 * One board or puzzle. Its squares are held by rows, or transposed if it is by columns.
 *
 * @param board null unless each line has one queen
 * @param puzzle null for a mere list, which may be too long to hold as squares
 */
public record Found(
        String notation,
        int base,
        boolean byColumns,
        @Nullable Board board,
        @Nullable Puzzle puzzle,
        Stars stars,
        List<Remark> notes) {
    /** What a grid's stars were. */
    public enum Stars {
        NO_QUEENS,
        QUEENS,
        /** The grid has the labels that {@code queens} prints, so the same board's list may follow. */
        OUR_OWN
    }

    static Found ofBoard(String notation, int base, boolean byColumns, Board board) {
        return new Found(notation, base, byColumns, board, null, Stars.NO_QUEENS, List.of());
    }

    static Found ofHeld(String notation, int base, boolean byColumns, Puzzle held) {
        List<Square> queens = held.queens();
        Board board = null;
        if (lineAtFault(queens, held.size()) < 0) {
            int[] columns = new int[queens.size()];
            Arrays.setAll(columns, row -> queens.get(row).column());
            board = Board.adopt(columns);
        }
        return new Found(notation, base, byColumns, board, held, Stars.NO_QUEENS, List.of());
    }

    /** Squares as they are shown. They are held by columns if only that gives each line one queen. */
    static Found ofShown(String notation, int base, Puzzle shown) {
        Found byRows = ofHeld(notation, base, false, shown);
        Found byColumns = byRows.board != null || shown.queens().size() != shown.size() ? byRows : byRows.turned(true);
        return byColumns.board != null ? byColumns : byRows;
    }

    /** The first line that has not exactly one queen, or -1. */
    public static int lineAtFault(List<Square> queens, int n) {
        for (int i = 0; i < queens.size(); i++) {
            if (queens.get(i).row() != i) {
                return Math.min(i, queens.get(i).row());
            }
        }
        return queens.size() < n ? queens.size() : -1;
    }

    /** The same squares, held by rows or by columns. */
    public Found turned(boolean toColumns) {
        if (toColumns == byColumns) {
            return this;
        }
        Optional<Board> transposed = puzzle == null && board != null ? board.transposed() : Optional.empty();
        Found turned = transposed.isPresent()
                ? ofBoard(notation, base, toColumns, transposed.get())
                : ofHeld(notation, base, toColumns, held().transposed());
        return turned.with(stars).noting(notes);
    }

    Found with(Stars meaning) {
        return new Found(notation, base, byColumns, board, puzzle, meaning, notes);
    }

    public Found noting(List<Remark> more) {
        return more.isEmpty()
                ? this
                : new Found(
                        notation,
                        base,
                        byColumns,
                        board,
                        puzzle,
                        stars,
                        Stream.concat(notes.stream(), more.stream()).toList());
    }

    /** With a note on a choice that the reader made. Its parts are words and advice. */
    public Found assuming(Serializable... parts) {
        return noting(List.of(new Remark(Remark.Cause.AMBIGUOUS, parts)));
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
}
