package nqueens.cli.output;

import java.io.IOException;
import java.io.Writer;
import java.util.StringJoiner;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.notation.BoardWriter;
import nqueens.notation.Notation;
import nqueens.notation.Orientation;

/** Shows boards to a person: the grid while it fits, and the list, shortened on a terminal. */
public final class BoardView {
    private static final int LONGEST_ON_TERMINAL = 200;
    private static final int SHOWN_AT_EACH_END = 10;

    private final Console.Terminal terminal;
    private final BoardWriter writer;
    private final int base;

    public BoardView(Console.Terminal terminal, Orientation by, int base) {
        this.terminal = terminal;
        this.writer = new BoardWriter(by, base);
        this.base = base;
    }

    public void show(Board board, Writer out) throws IOException {
        if (fits(board.size())) {
            grid(Puzzle.of(board.size()).withQueens(board.queens()), out);
        }
        if (terminal.out() && board.size() > LONGEST_ON_TERMINAL) {
            out.write(shortened(board));
        } else {
            writer.write(board, Notation.LIST, out);
        }
        out.write('\n');
    }

    public boolean fits(int n) {
        return (n + 1L) * (Integer.toString(n - 1 + base).length() + 1) <= terminal.width();
    }

    public void grid(Puzzle queens, Writer out) throws IOException {
        String grid = writer.text(queens, Notation.GRID);
        out.write(grid.replace("*", terminal.highlight("*")) + "\n\n");
    }

    private String shortened(Board board) {
        int n = board.size();
        StringJoiner list = new StringJoiner(", ", writer.listLabel() + "[", "]  (-o FILE saves them all)");
        for (int row = 0; row < n; row++) {
            if (row == SHOWN_AT_EACH_END) {
                list.add("... " + (n - 2 * SHOWN_AT_EACH_END) + " more ...");
                row = n - SHOWN_AT_EACH_END;
            }
            list.add(Integer.toString(board.column(row) + base));
        }
        return list.toString();
    }
}
