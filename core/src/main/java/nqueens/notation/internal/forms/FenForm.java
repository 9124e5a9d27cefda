package nqueens.notation.internal.forms;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Numbers;
import nqueens.notation.internal.text.Text;

/** Forsyth-Edwards notation, such as {@code 1Q2/3Q/Q3/2Q1}: ranks from the top, a number for each empty stretch. */
public final class FenForm {
    /** A piece among the first ranks, or else ranks that are all empty, as in 4/4/4/4. A date has neither. */
    private static final String PIECE_OR_EMPTY =
            "(?:[\\d/]*+[kqrbnp][\\dkqrbnp]*+[/\\s\"']|[\\d/]*+q" + "|(\\d++)/\\1(?!\\d)(?:/\\1(?!\\d)|(?![/\\d])))";

    private static final String RANKS = "(?=[\\dkqrbnp]++/)(?=[kqrbnp/]*[\\dq])" + PIECE_OR_EMPTY;
    private static final Pattern START = Pattern.compile("(?i)[ \\t,;]*+" + Text.QUOTE + "(?=q w |" + RANKS + ")");

    /** Whose move it is, castling and so on, as in " w - - 0 1". */
    private static final Pattern FIELDS =
            Pattern.compile("(?i)(?: ++[wb]\\b(?: ++[-kq]++(?: ++(?:-|[a-z]\\d++)(?: ++\\d++){0,2})?)?)?" + Text.QUOTE);

    private FenForm() {}

    public static List<Found> read(Text text, Hints hints) {
        if (!text.skip(START) && hints.mayGuess()) {
            return List.of();
        }
        List<Square> queens = new ArrayList<>();
        Numbers widths = new Numbers();
        do {
            widths.add(readRank(text, widths.size(), queens), text.line());
        } while (text.takeAny("/") && text.peek() > ' ');
        text.skip(FIELDS);
        int n = widths.requireHeap().size();
        for (int rank = 0; rank < n; rank++) {
            if (widths.get(rank) != n) {
                throw Misfit.at(
                        text.line(), rank + 1, "this FEN rank has " + widths.get(rank) + " squares; expected " + n);
            }
        }
        return List.of(Found.ofShown("fen", 0, Puzzle.of(n).withQueens(queens)));
    }

    private static int readRank(Text text, int row, List<Square> queens) {
        long column = 0;
        while (Character.isLetterOrDigit(text.peek()) && column <= Board.MAX_SIZE) {
            if (text.takeAny("Qq")) {
                queens.add(new Square(row, (int) column++));
            } else if (Text.isDigit(text.peek())) {
                column += text.number();
            } else {
                throw Misfit.at(
                        text.line(),
                        row + 1,
                        "found " + Misfit.quote(Character.toString(text.peek())) + " in FEN; expected Q or a number");
            }
        }
        return (int) Math.min(column, Integer.MAX_VALUE);
    }
}
