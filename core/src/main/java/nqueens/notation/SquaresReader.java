package nqueens.notation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.Puzzle;
import nqueens.Square;

/** Chess names of squares, such as {@code a2 b4} or {@code Qb4, Qd5}: files from the left, ranks from the bottom. */
final class SquaresReader {
    private static final Pattern ITEM = Pattern.compile("[^\\s,;\"'\\[\\](){}]++");
    private static final Pattern NAME = Pattern.compile("(?i)[Q\u265b\u2655]?([a-z])([1-9]\\d?)");

    private SquaresReader() {}

    static boolean recognises(String text) {
        Matcher item = ITEM.matcher(text);
        return item.find() && NAME.matcher(item.group()).matches();
    }

    static Reading read(List<Line> lines, Hints hints) {
        Set<Square> fromBottom = new HashSet<>();
        int extent = 0;
        for (Line line : lines) {
            Matcher item = ITEM.matcher(line.text().toLowerCase(Locale.ROOT));
            for (int number = 1; item.find(); number++) {
                String found = "found " + Line.quote(item.group());
                Matcher name = NAME.matcher(item.group());
                if (!name.matches()) {
                    throw line.errorAt(number, found + "; expected a square such as b4 or Qb4");
                }
                Square square = new Square(
                        Integer.parseInt(name.group(2)) - 1, name.group(1).charAt(0) - 'a');
                extent = Math.max(extent, 1 + Math.max(square.row(), square.column()));
                if (hints.size() != null && extent > hints.size()) {
                    throw line.errorAt(number, found + ", which is off a board of size " + hints.size());
                }
                if (!fromBottom.add(square)) {
                    throw line.errorAt(number, found + " a second time; expected each square once");
                }
            }
        }
        if (hints.size() == null && fromBottom.size() != extent) {
            throw lines.get(0).error("the squares do not say how large the board is; give n with --size");
        }
        int n = hints.size() == null ? extent : hints.size();
        List<Square> queens = new ArrayList<>();
        fromBottom.forEach(square -> queens.add(new Square(n - 1 - square.row(), square.column())));
        return Reading.ofShown(Notation.SQUARES, 1, Puzzle.of(n).withQueens(queens));
    }
}
