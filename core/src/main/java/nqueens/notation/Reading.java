package nqueens.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Square;
import org.jspecify.annotations.Nullable;

/** What a text held, and how it was taken. Its board and puzzle are held {@link #by} rows or columns. */
public final class Reading {
    private final Notation notation;
    private final int base;
    private final Orientation by;
    private final @Nullable Board board;
    private final @Nullable Puzzle puzzle;
    final List<String> notes = new ArrayList<>();
    boolean starsAreQueens;

    private Reading(Notation notation, int base, Orientation by, @Nullable Board board, @Nullable Puzzle puzzle) {
        this.notation = notation;
        this.base = base;
        this.by = by;
        this.board = board;
        this.puzzle = puzzle;
    }

    static Reading ofBoard(Notation notation, int base, Orientation by, Board board) {
        return new Reading(notation, base, by, board, null);
    }

    /** Squares as they are shown. They are held by columns if only that gives each line one queen. */
    static Reading ofShown(Notation notation, int base, Puzzle shown) {
        Reading byRows = ofHeld(notation, base, Orientation.ROWS, shown);
        if (byRows.board != null || shown.queens().size() != shown.size()) {
            return byRows;
        }
        Reading byColumns = ofHeld(notation, base, Orientation.COLUMNS, shown.transposed());
        return byColumns.board != null ? byColumns : byRows;
    }

    static Reading ofHeld(Notation notation, int base, Orientation by, Puzzle held) {
        Board board = null;
        if (lineAtFault(held) < 0) {
            board = Board.adopt(held.queens().stream().mapToInt(Square::column).toArray());
        }
        return new Reading(notation, base, by, board, held);
    }

    /** The same squares, held the other way if need be. */
    Reading turned(Orientation wanted) {
        if (wanted == by) {
            return this;
        }
        Optional<Board> transposed = puzzle == null && board != null ? board.transposed() : Optional.empty();
        Reading turned = transposed.isPresent()
                ? ofBoard(notation, base, wanted, transposed.get())
                : ofHeld(notation, base, wanted, puzzle().transposed());
        turned.notes.addAll(notes);
        turned.starsAreQueens = starsAreQueens;
        return turned;
    }

    public Notation notation() {
        return notation;
    }

    /** Whether the text's numbers counted from 0 or from 1; 0 where it had none. */
    public int base() {
        return base;
    }

    public Orientation by() {
        return by;
    }

    /** The choices that the reader made and a user should hear of. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** Whether some queens were written as {@code *}, which some judges use for a blocked square. */
    public boolean hasStarQueens() {
        return starsAreQueens;
    }

    public int size() {
        return board != null ? board.size() : puzzle().size();
    }

    /** Whether each row (or column, if {@link #by} says so) has exactly one queen. */
    public boolean isBoard() {
        return board != null;
    }

    /** The board; any other arrangement is refused, naming the row at fault. */
    public Board board() {
        if (board != null) {
            return board;
        }
        int line = lineAtFault(puzzle());
        long queens = queens().stream().filter(queen -> queen.row() == line).count();
        throw new BadInputException(by.line() + " " + line + " (counting from 0) has " + (queens == 0 ? "no" : queens)
                + " queens; expected one queen in each " + by.line());
    }

    /** The queens, however they stand, in reading order. */
    public List<Square> queens() {
        return board != null ? board.queens() : puzzle().queens();
    }

    /** The text as a puzzle: its queens are fixed. */
    public Puzzle puzzle() {
        return puzzle != null ? puzzle : Puzzle.of(size()).withQueens(queens());
    }

    /** The blocked squares and excluded diagonals alone. */
    public Puzzle closedSquares() {
        Puzzle plain = Puzzle.of(size());
        return puzzle == null
                ? plain
                : plain.withBlocked(puzzle.blocked())
                        .withExcludedRising(puzzle.excludedRising())
                        .withExcludedFalling(puzzle.excludedFalling());
    }

    private static int lineAtFault(Puzzle held) {
        List<Square> queens = held.queens();
        for (int i = 0; i < queens.size(); i++) {
            if (queens.get(i).row() != i) {
                return Math.min(i, queens.get(i).row());
            }
        }
        return queens.size() < held.size() ? queens.size() : -1;
    }
}
