package nqueens.notation.internal.forms;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import nqueens.Puzzle;
import nqueens.Remark;
import nqueens.Remark.Advice;
import nqueens.Remark.Cause;
import nqueens.Square;
import nqueens.notation.internal.forms.Hints.Purpose;
import nqueens.notation.internal.text.Misfit;
import org.jspecify.annotations.Nullable;

/** What the marks in a grid's cells mean. That depends on which marks there are, and on what the job wants. */
final class Marks {
    private static final String QUEENS = "Qq\u265b\u2655";
    private static final String EMPTY = ".0_-";
    private static final String BLOCKED = "Xx#";

    /** Light and dark squares, and bullets. */
    private static final String TILES =
            "\u25a1\u25a0\u2b1c\u2b1b\u25fb\u25fc\u25a2\u2591\u2592\u2593\u2588\u2022\u2219+";

    private static final String KNOWN = QUEENS + EMPTY + BLOCKED + TILES + "*1 ";
    private static final Advice STAR_BLOCKED = new Advice("star", "blocked");

    private Marks() {}

    static boolean isKnown(char mark) {
        return KNOWN.indexOf(mark) >= 0;
    }

    static boolean isPlainlyEmpty(int mark) {
        return EMPTY.indexOf(mark) >= 0;
    }

    /** Whether one row alone shows that it was meant as part of a grid. */
    static boolean areSurelyCells(String cells) {
        return cells.length() > 2
                && cells.chars().anyMatch(mark -> QUEENS.indexOf(mark) >= 0)
                && cells.chars().allMatch(mark -> isKnown((char) mark));
    }

    /** One character for a mark. The emoji of a crown and a princess are queens, and any other is a dark square. */
    static char plain(int mark) {
        return Character.isBmpCodePoint(mark) ? (char) mark : mark == 0x1f451 || mark == 0x1f478 ? '\u265b' : '\u25a0';
    }

    /** @param isOwn whether {@code queens} wrote the grid, so that the marks have their usual meanings for sure */
    static Found read(List<GridRow> rows, String notation, boolean isOwn, Hints hints) {
        Map<Character, Integer> counts = new LinkedHashMap<>();
        rows.forEach(row -> row.cells().chars().forEach(mark -> counts.merge((char) mark, 1, Integer::sum)));
        boolean starIsBlocked = Boolean.TRUE.equals(hints.starIsBlocked);
        boolean hasQueens = counts.keySet().stream().anyMatch(mark -> QUEENS.indexOf(mark) >= 0);
        String queens = QUEENS + (starIsBlocked ? "1" : "1*");
        String blocked = BLOCKED + (starIsBlocked ? "*" : "");
        String empty = EMPTY + TILES + GridRow.BLANK;
        Character rarer = hints.purpose == Purpose.BOARD && !isOwn && !(starIsBlocked && counts.containsKey('*'))
                ? rarerOfTwo(counts, empty)
                : null;
        if (rarer != null) {
            queens = hasQueens ? QUEENS : rarer.toString();
            blocked = "";
            empty = counts.keySet().stream().map(Object::toString).collect(Collectors.joining());
        } else if (hasQueens
                && hints.purpose != Purpose.PUZZLE
                && hints.starIsBlocked == null
                && counts.getOrDefault('*', 0) > rows.size()) { // dark or attacked squares
            queens = QUEENS + "1";
            empty += "*";
        }
        requireKnown(rows, queens + blocked + empty);
        Found found = Found.ofShown(
                notation,
                0,
                Puzzle.of(rows.size()).withQueens(squares(rows, queens)).withBlocked(squares(rows, blocked)));
        found.isOwnGrid = isOwn;
        if (hints.mayGuess()
                && counts.getOrDefault('1', 0) > rows.size() * rows.size() / 2
                && hints.purpose == Purpose.PUZZLE
                && rows.size() > 3) {
            found.doubt = new Misfit(
                    Cause.AMBIGUOUS,
                    "line " + rows.get(0).line()
                            + ": most cells are 1, which is a queen; write open squares as . and blocked ones as X, or use ",
                    found.advice);
        }
        found.hasStarQueens = queens.contains("*") && counts.containsKey('*');
        if (rarer != null && !hasQueens && "1*".indexOf(rarer) < 0) {
            found.notes.add(new Remark(
                    Cause.AMBIGUOUS,
                    "read the rarer mark, " + Misfit.quote(rarer.toString()) + ", as the queens"
                            + (BLOCKED.indexOf(rarer) >= 0 ? "; in a puzzle it is a blocked square" : "")));
        } else if (found.hasStarQueens && hints.purpose == Purpose.PUZZLE && hints.starIsBlocked == null && !isOwn) {
            found.notes.add(new Remark(
                    Cause.AMBIGUOUS, "read * as a fixed queen; ", STAR_BLOCKED, " reads it as a blocked square"));
            found.otherMeaning = STAR_BLOCKED;
            found.advice = new Advice("star", "queen");
        }
        return found;
    }

    /** The rarer mark, if there are two kinds. Of more than two marks, the empty ones are one kind, as on a chessboard. */
    private static @Nullable Character rarerOfTwo(Map<Character, Integer> counts, String empty) {
        Map<Character, Integer> kinds = new HashMap<>();
        counts.forEach((mark, count) ->
                kinds.merge(counts.size() > 2 && empty.indexOf(mark) >= 0 ? '.' : mark, count, Integer::sum));
        boolean isTie = kinds.values().stream().distinct().count() == 1;
        return kinds.size() != 2 || isTie
                ? null
                : Collections.min(kinds.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
    }

    private static void requireKnown(List<GridRow> rows, String known) {
        List<Square> strays = squares(rows, mark -> known.indexOf(mark) < 0);
        if (!strays.isEmpty()) {
            String marks = strays.stream()
                    .map(square -> Misfit.quote(
                            rows.get(square.row()).cells().substring(square.column(), square.column() + 1)))
                    .distinct()
                    .limit(5)
                    .collect(Collectors.joining(", "));
            throw Misfit.at(
                    rows.get(strays.get(0).row()).line(),
                    strays.get(0).column() + 1,
                    "found " + marks + " in " + (strays.size() == 1 ? "a cell" : strays.size() + " cells")
                            + "; expected a queen (Q * 1), an empty square (. 0 _ -) or a blocked one (X #)");
        }
    }

    private static List<Square> squares(List<GridRow> rows, String marks) {
        return squares(rows, mark -> marks.indexOf(mark) >= 0);
    }

    private static List<Square> squares(List<GridRow> rows, IntPredicate isWanted) {
        List<Square> squares = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.size(); column++) {
                if (isWanted.test(rows.get(row).cells().charAt(column))) {
                    squares.add(new Square(row, column));
                }
            }
        }
        return squares;
    }
}
