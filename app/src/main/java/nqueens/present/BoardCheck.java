package nqueens.present;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import nqueens.Attacks;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.internal.words.ReportLines;
import nqueens.internal.words.Text;
import nqueens.notation.Orientation;
import nqueens.notation.Reading;

/** What {@code check} finds: the attacks on a board, and the constraints that it breaks. */
public final class BoardCheck {
    public static final List<String> COLUMNS = List.of("n", "queens", "attackingPairs", "solution", "verdict");

    private static final int PAIRS_IN_JSON = 1000;
    private static final int LINES_OF_TEXT = 50;

    private final Reading reading;
    private final Orientation by;
    private final long attackingPairs;
    private final List<Attacks.Pair> pairs;
    private final List<Square> missing;
    private final List<Square> closed;
    private final boolean hasPuzzle;

    /** The board's own blocked squares count as well as the puzzle's. */
    public BoardCheck(Reading reading, Puzzle puzzle) {
        this.reading = reading;
        by = reading.by();
        List<Square> queens = reading.queens();
        attackingPairs = reading.isBoard() ? reading.board().attackingPairs() : Attacks.count(reading.size(), queens);
        pairs = attackingPairs == 0 ? List.of() : Attacks.pairs(reading.size(), queens, PAIRS_IN_JSON);
        missing = puzzle.missingFrom(queens);
        TreeSet<Square> onClosed = new TreeSet<>(puzzle.closedAmong(queens));
        onClosed.addAll(reading.closedSquares().closedAmong(queens));
        closed = new ArrayList<>(onClosed);
        hasPuzzle = !puzzle.isPlain();
    }

    public boolean isValid() {
        return attackingPairs == 0 && missing.isEmpty() && closed.isEmpty();
    }

    public boolean isSolution() {
        return isValid() && reading.isBoard();
    }

    public String headline() {
        return ReportLines.H + attackingPairs + ": " + summary();
    }

    /** Its row of a table, under {@link #COLUMNS}. */
    public List<?> cells() {
        return List.of(reading.size(), reading.queens().size(), attackingPairs, isSolution(), summary());
    }

    public String text(int base) {
        StringBuilder text = new StringBuilder(headline() + "\n");
        List<String> faults = new ArrayList<>();
        for (Attacks.Pair pair : pairs) {
            faults.add(name(pair.first(), base) + " attacks " + name(pair.second(), base) + " along " + line(pair));
        }
        append(text, faults, attackingPairs);
        append(
                text,
                missing.stream()
                        .limit(LINES_OF_TEXT)
                        .map(square -> "the fixed queen at " + name(square, base) + " is missing")
                        .toList(),
                missing.size());
        append(
                text,
                closed.stream()
                        .limit(LINES_OF_TEXT)
                        .map(square -> "the queen at " + name(square, base)
                                + " is on a blocked square or an excluded diagonal")
                        .toList(),
                closed.size());
        return text.toString();
    }

    private String summary() {
        if (attackingPairs > 0) {
            return Text.counted(attackingPairs, "attacking pair");
        }
        if (!isValid()) {
            return "no queen attacks another, but the puzzle is broken";
        }
        if (!isSolution()) {
            return "no queen attacks another, but only " + reading.queens().size() + " of " + reading.size()
                    + " are placed";
        }
        return hasPuzzle ? "a solution of the puzzle" : "a solution";
    }

    private static void append(StringBuilder text, List<String> lines, long total) {
        lines.stream()
                .limit(LINES_OF_TEXT)
                .forEach(line -> text.append(ReportLines.DETAIL).append(line).append('\n'));
        if (total > LINES_OF_TEXT) {
            text.append(ReportLines.DETAIL + "and ")
                    .append(total - LINES_OF_TEXT)
                    .append(" more\n");
        }
    }

    private String name(Square held, int base) {
        return "(" + Words.square(by.turn(held), base) + ")";
    }

    private String line(Attacks.Pair pair) {
        if (pair.first().row() == pair.second().row()) {
            return "a " + by.line();
        }
        return pair.first().column() == pair.second().column() ? "a " + by.place() : "a diagonal";
    }

    /** Squares are [row, column] as shown, however the list runs. */
    public void writeTo(Json json, boolean withoutBoard) throws IOException {
        json.put("n", reading.size())
                .put("by", by)
                .put("board", reading.isBoard() && !withoutBoard ? reading.board() : null);
        if (!reading.isBoard() && !withoutBoard) {
            json.put("queens", shown(reading.queens()));
        }
        json.put("notation", reading.notation())
                .put("base", reading.base())
                .put("solution", isSolution())
                .put("attackingPairs", attackingPairs)
                .put(
                        "pairs",
                        pairs.stream()
                                .map(pair -> shown(List.of(pair.first(), pair.second())))
                                .toList())
                .put("missingQueens", shown(missing))
                .put("closedSquaresUsed", shown(closed));
    }

    private List<Square> shown(List<Square> held) {
        return held.stream().map(by::turn).toList();
    }
}
