package nqueens.notation;

import java.util.List;
import java.util.Locale;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Remark;
import nqueens.Square;
import nqueens.notation.internal.forms.Found;

/** What a text held, and how it was taken. Its board and puzzle are held {@link #by} rows or columns. */
public final class Reading {
    private final Found found;

    Reading(Found found) {
        this.found = found;
    }

    public Notation notation() {
        return Notation.valueOf(found.notation().toUpperCase(Locale.ROOT));
    }

    /** Whether the text's numbers counted from 0 or from 1; 0 where it had none. */
    public int base() {
        return found.base();
    }

    public Orientation by() {
        return found.byColumns() ? Orientation.COLUMNS : Orientation.ROWS;
    }

    /** The choices that the reader made and a user should hear of. */
    public List<Remark> remarks() {
        return found.notes();
    }

    /** The {@link #remarks} in words, with their settings as flags. */
    public List<String> notes() {
        return found.notes().isEmpty()
                ? List.of()
                : found.notes().stream().map(Remark::toString).toList();
    }

    /** Whether some queens were written as {@code *}, which some judges use for a blocked square. */
    public boolean hasStarQueens() {
        return found.stars() != Found.Stars.NO_QUEENS && !queens().isEmpty();
    }

    public int size() {
        return found.size();
    }

    /** Whether each row (or column, if {@link #by} says so) has exactly one queen. */
    public boolean isBoard() {
        return found.board() != null;
    }

    /** The board; any other arrangement is refused, naming the row at fault. */
    public Board board() {
        Board board = found.board();
        if (board != null) {
            return board;
        }
        int line = Found.lineAtFault(queens(), size());
        long queens = queens().stream().filter(queen -> queen.row() == line).count();
        throw new BadInputException(by().line() + " " + line + " (counting from 0) has " + (queens == 0 ? "no" : queens)
                + " queens; expected one queen in each " + by().line());
    }

    /** The queens, however they stand, in reading order. */
    public List<Square> queens() {
        return found.queens();
    }

    /** The text as a puzzle: its queens are fixed. */
    public Puzzle puzzle() {
        return found.held();
    }

    /** The blocked squares and excluded diagonals alone. */
    public Puzzle closedSquares() {
        Puzzle plain = Puzzle.of(size());
        Puzzle puzzle = found.puzzle();
        return puzzle == null || !puzzle.hasClosedSquares()
                ? plain
                : plain.withBlocked(puzzle.blocked())
                        .withExcludedRising(puzzle.excludedRising())
                        .withExcludedFalling(puzzle.excludedFalling());
    }
}
