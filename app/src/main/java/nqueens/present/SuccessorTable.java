package nqueens.present;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.NotEnoughMemoryException;
import nqueens.Square;
import nqueens.notation.Orientation;
import nqueens.search.Position;
import org.jspecify.annotations.Nullable;

/** The h of every successor of a board, laid out as the board is shown. */
public final class SuccessorTable {
    private static final int LARGEST = 1000;

    /** Its number, and its share of the text. */
    private static final int BYTES_PER_SQUARE = 60;

    /** Null under a queen. */
    public final List<List<@Nullable Long>> rows = new ArrayList<>();

    private long best = Long.MAX_VALUE;
    private long worst;
    private int bestMoves;

    public SuccessorTable(Board board, Orientation by) {
        BadInputException.requireSize(board.size(), LARGEST, "--successors");
        NotEnoughMemoryException.require(
                (long) BYTES_PER_SQUARE * board.size() * board.size(), "a table of successors");
        Position position = new Position(board);
        for (int row = 0; row < board.size(); row++) {
            List<@Nullable Long> cells = new ArrayList<>();
            for (int column = 0; column < board.size(); column++) {
                Square held = by.turn(new Square(row, column));
                boolean queen = board.column(held.row()) == held.column();
                cells.add(queen ? null : note(position.attackingPairsAfter(held.row(), held.column())));
            }
            rows.add(cells);
        }
    }

    private Long note(long h) {
        bestMoves = h < best ? 1 : h == best ? bestMoves + 1 : bestMoves;
        best = Math.min(best, h);
        worst = Math.max(worst, h);
        return h;
    }

    public String text(UnaryOperator<String> highlight) {
        if (bestMoves == 0) {
            return "there are no successors\n";
        }
        int width = Long.toString(worst).length();
        StringBuilder text = new StringBuilder("each successor's h; the best is " + best + ", in brackets ("
                + Words.counted(bestMoves, "move") + "):\n");
        for (List<@Nullable Long> row : rows) {
            StringBuilder line = new StringBuilder();
            for (Long h : row) {
                String number = h == null ? "*" : h.toString();
                boolean isBest = h != null && h == best;
                String cell = isBest ? "[" + number + "]" : " " + number + " ";
                line.append(" ".repeat(width - number.length())).append(isBest ? highlight.apply(cell) : cell);
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
