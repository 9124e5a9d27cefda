package nqueens.present;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.NotEnoughMemoryException;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.internal.words.ReportLines;
import nqueens.internal.words.Text;
import nqueens.notation.Orientation;
import nqueens.search.Position;
import org.jspecify.annotations.Nullable;

/** The h of every successor of a board, laid out as the board is shown. */
public final class SuccessorTable {
    private static final int LARGEST = 1000;

    /** Its number, and its share of the text. */
    private static final int BYTES_PER_SQUARE = 60;

    /** Null under a queen, and where the puzzle allows no move. */
    public final List<List<@Nullable Long>> rows = new ArrayList<>();

    private final Board board;
    private final Orientation by;
    private long best = Long.MAX_VALUE;
    private long worst;
    private int bestMoves;

    public SuccessorTable(Board board, Puzzle puzzle, Orientation by) {
        this.board = board;
        this.by = by;
        BadInputException.requireSize(board.size(), LARGEST, "--successors");
        NotEnoughMemoryException.require(
                (long) BYTES_PER_SQUARE * board.size() * board.size(), "a table of successors");
        Position position = new Position(board);
        for (int row = 0; row < board.size(); row++) {
            List<@Nullable Long> cells = new ArrayList<>();
            for (int column = 0; column < board.size(); column++) {
                Square held = by.turn(new Square(row, column));
                boolean noMove = hasQueen(row, column) || !puzzle.allows(held.row(), held.column());
                cells.add(noMove ? null : note(position.attackingPairsAfter(held.row(), held.column())));
            }
            rows.add(cells);
        }
    }

    private boolean hasQueen(int row, int column) {
        Square held = by.turn(new Square(row, column));
        return board.column(held.row()) == held.column();
    }

    private Long note(long h) {
        bestMoves = h < best ? 1 : h == best ? bestMoves + 1 : bestMoves;
        best = Math.min(best, h);
        worst = Math.max(worst, h);
        return h;
    }

    public String text(UnaryOperator<String> highlight) {
        if (bestMoves == 0) {
            return ReportLines.NO_SUCCESSORS + "\n";
        }
        int width = Long.toString(worst).length();
        StringBuilder text = new StringBuilder(ReportLines.SUCCESSORS + "; the best is " + best + ", in brackets ("
                + Text.counted(bestMoves, "move") + "):\n");
        for (int row = 0; row < rows.size(); row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < rows.size(); column++) {
                Long h = rows.get(row).get(column);
                String number = h != null ? h.toString() : hasQueen(row, column) ? "*" : "-";
                boolean isBest = h != null && h == best;
                String cell = isBest ? "[" + number + "]" : " " + number + " ";
                line.append(" ".repeat(width - number.length())).append(isBest ? highlight.apply(cell) : cell);
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
