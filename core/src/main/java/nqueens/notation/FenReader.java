package nqueens.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.Puzzle;
import nqueens.Square;

/** Forsyth-Edwards notation, such as {@code 1Q2/3Q/Q3/2Q1}: ranks from the top, a number for each empty stretch. */
final class FenReader {
    private static final Pattern START = Pattern.compile("[\"']?[1-9A-Za-z][0-9A-Za-z]*+/[0-9A-Za-z]");
    private static final Pattern RECORD = Pattern.compile(
            "(?i)[\"']?([0-9a-z/]++)(?:\\s++[wb](?:\\s++[-kq]++(?:\\s++(?:-|[a-z]\\d++)(?:\\s++\\d++){0,2})?)?)?[\"']?[,;\\s]*+");
    private static final Pattern PIECE = Pattern.compile("[1-9]\\d{0,8}|.");

    private FenReader() {}

    static boolean recognises(String text) {
        return START.matcher(text).lookingAt() || text.matches("[Qq] w .*");
    }

    static Reading read(Line line) {
        Matcher record = RECORD.matcher(line.text().strip());
        if (!record.matches()) {
            throw line.error("found " + Line.quote(line.start()) + "; expected FEN, such as 1Q2/3Q/Q3/2Q1 w - - 0 1");
        }
        String[] ranks = record.group(1).replaceFirst("/$", "").split("/", -1);
        List<Square> queens = new ArrayList<>();
        for (int row = 0; row < ranks.length; row++) {
            long column = 0;
            for (Matcher piece = PIECE.matcher(ranks[row]); piece.find(); ) {
                if (piece.group().equalsIgnoreCase("q")) {
                    queens.add(new Square(row, (int) column++));
                } else if (piece.group().charAt(0) >= '1' && piece.group().charAt(0) <= '9') {
                    column += Integer.parseInt(piece.group());
                } else {
                    throw line.errorAt(
                            row + 1, "found " + Line.quote(piece.group()) + " in FEN; expected Q or a number");
                }
            }
            if (column != ranks.length) {
                throw line.errorAt(row + 1, "this FEN rank has " + column + " squares; expected " + ranks.length);
            }
        }
        return Reading.ofShown(Notation.FEN, 0, Puzzle.of(ranks.length).withQueens(queens));
    }
}
