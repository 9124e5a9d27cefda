package nqueens.notation.internal.forms;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.notation.internal.blocks.Block;
import nqueens.notation.internal.lines.Faults;
import nqueens.notation.internal.lines.Marks;

/** Forsyth-Edwards notation, such as {@code 1Q2/3Q/Q3/2Q1}: ranks from the top, a number for each empty stretch. */
final class FenForm {
    private FenForm() {}

    /** The fields after the first, such as whose move it is, are ignored. */
    static List<Candidate> read(Block.Fen fen) {
        String position = new StringTokenizer(fen.text(), Marks.SEPARATORS + Marks.QUOTES + ".").nextToken();
        String[] ranks = position.split("/", 0);
        List<Square> queens = new ArrayList<>();
        for (int row = 0; row < ranks.length; row++) {
            long column = 0;
            long empty = 0;
            for (int mark : ranks[row].codePoints().toArray()) {
                if (Marks.isDigit(mark)) {
                    empty = Math.min(10 * empty + mark - '0', Board.MAX_SIZE);
                } else if (mark == 'Q' || mark == 'q') {
                    queens.add(new Square(row, (int) (column + empty)));
                    column += empty + 1;
                    empty = 0;
                } else {
                    throw Faults.atItem(
                            fen.line(),
                            row + 1,
                            "found " + Faults.quote(Character.toString(mark)) + " in FEN; expected Q or a number");
                }
            }
            if (column + empty != ranks.length) {
                throw Faults.atItem(
                        fen.line(),
                        row + 1,
                        "this FEN rank has " + (column + empty) + " squares; expected " + ranks.length);
            }
        }
        return Candidate.only(
                fen.line(), Found.ofShown("fen", 0, Puzzle.of(ranks.length).withQueens(queens)));
    }
}
