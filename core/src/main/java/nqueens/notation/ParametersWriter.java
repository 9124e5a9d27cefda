package nqueens.notation;

import java.util.List;
import java.util.StringJoiner;
import nqueens.Puzzle;
import nqueens.Square;

/** A whole puzzle as JSON or Essence Prime, with the names and bases that {@link BoardReader} reads. */
final class ParametersWriter {
    private ParametersWriter() {}

    static String text(Puzzle shown, boolean json) {
        StringJoiner text = json ? new StringJoiner(", ", "{", "}") : new StringJoiner("\n");
        text.add(name("n", json) + shown.size());
        if (!shown.queens().isEmpty()) {
            text.add(name("init", json) + pairs(shown.queens(), 0));
        }
        if (!shown.blocked().isEmpty()) {
            text.add(name("blocks", json) + pairs(shown.blocked(), json ? 0 : 1));
        }
        StringJoiner diagonals = new StringJoiner(", ", name("diags", json) + "[", "]").setEmptyValue("");
        for (int diagonal : shown.excludedRising()) {
            diagonals.add("[" + diagonal + ", 1]");
        }
        for (int diagonal : shown.excludedFalling()) {
            diagonals.add("[" + diagonal + ", 0]");
        }
        return (diagonals.length() > 0 ? text.add(diagonals.toString()) : text).toString();
    }

    private static String name(String name, boolean json) {
        return json ? "\"" + name + "\": " : "letting " + name + " = ";
    }

    private static String pairs(List<Square> squares, int base) {
        StringJoiner pairs = new StringJoiner(", ", "[", "]");
        for (Square square : squares) {
            pairs.add("[" + (square.row() + base) + ", " + (square.column() + base) + "]");
        }
        return pairs.toString();
    }
}
