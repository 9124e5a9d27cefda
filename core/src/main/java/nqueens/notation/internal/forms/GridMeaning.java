package nqueens.notation.internal.forms;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nqueens.Puzzle;
import nqueens.Remark.Advice;
import nqueens.Square;
import nqueens.notation.internal.forms.Hints.Purpose;
import nqueens.notation.internal.grid.GridRow;
import nqueens.notation.internal.grid.Marks;
import nqueens.notation.internal.text.Misfit;
import org.jspecify.annotations.Nullable;

/** What the marks in a grid's cells mean. That depends on which marks there are, and on what the job wants. */
final class GridMeaning {
    private static final String EMPTY = Marks.EMPTY + Marks.TILES + Marks.BLANK;
    private static final String NUMERALS = "123456789" + Marks.LONG_ITEM;
    private static final Advice STAR_BLOCKED = new Advice("star", "blocked");

    private final List<GridRow> rows;
    private final Hints hints;
    private final int n;

    /** All the cells, row after row. */
    private final String cells;

    private String queens = Marks.QUEENS + "1*";
    private String blocked = Marks.BLOCKED;
    private String empty = EMPTY;

    private GridMeaning(List<GridRow> rows, Hints hints) {
        this.rows = rows;
        this.hints = hints;
        n = rows.size();
        cells = rows.stream().map(GridRow::cells).collect(Collectors.joining());
    }

    /** @param isOwn whether {@code queens} wrote the grid, so that the marks have their usual meanings for sure */
    static Found read(List<GridRow> rows, String notation, boolean isOwn, Hints hints) {
        GridMeaning grid = new GridMeaning(rows, hints);
        String guess = grid.chooseMeanings(isOwn);
        grid.requireKnown();
        Found found = Found.ofShown(
                notation,
                0,
                Puzzle.of(grid.n).withQueens(grid.squares(grid.queens)).withBlocked(grid.squares(grid.blocked)));
        found.isOwnGrid = isOwn;
        found.hasStarQueens = grid.queens.contains("*") && grid.count('*') > 0;
        if (!guess.isEmpty()) {
            found.guessed(guess);
        }
        if (hints.purpose == Purpose.PUZZLE && !isOwn) {
            grid.doubtAsAPuzzle(found);
        }
        return found;
    }

    /** Changes the usual meanings where the grid calls for it. Returns what a user should hear of that, if anything. */
    private String chooseMeanings(boolean isOwn) {
        boolean hasQueens = Marks.haveAny(cells, Marks.QUEENS);
        boolean wantsBoard = hints.purpose == Purpose.BOARD && !isOwn;
        Character rarer = wantsBoard ? rarerOfTwo() : null;
        if (Boolean.TRUE.equals(hints.starIsBlocked) && count('*') > 0) {
            queens = Marks.QUEENS + "1";
            blocked += "*";
        } else if (rarer != null) {
            queens = hasQueens ? Marks.QUEENS : rarer.toString();
            blocked = "";
            empty = cells.chars().distinct().mapToObj(Character::toString).collect(Collectors.joining());
            return hasQueens || rarer == '1' || rarer == '*'
                    ? ""
                    : "read the rarer mark, " + Misfit.quote(rarer.toString()) + ", as the queens"
                            + (Marks.BLOCKED.indexOf(rarer) >= 0 ? "; in a puzzle it is a blocked square" : "");
        } else if (wantsBoard && areQueensNumbered()) {
            queens = NUMERALS;
        } else if (hasQueens && hints.purpose != Purpose.PUZZLE && hints.starIsBlocked == null && count('*') > n) {
            queens = Marks.QUEENS + "1";
            empty += "*"; // dark or attacked squares
        }
        return wantsBoard && Marks.haveAny(cells, Marks.BLOCKED)
                ? "read X and # as blocked squares, and not as queens"
                : "";
    }

    /** The rarer mark, if there are two kinds. Of more than two marks, the empty ones are one kind, as on a chessboard. */
    private @Nullable Character rarerOfTwo() {
        boolean hasMany = cells.chars().distinct().count() > 2;
        Map<Character, Integer> kinds = new HashMap<>();
        cells.chars()
                .forEach(mark -> kinds.merge(hasMany && EMPTY.indexOf(mark) >= 0 ? '.' : (char) mark, 1, Integer::sum));
        return kinds.size() != 2 || Set.copyOf(kinds.values()).size() == 1
                ? null
                : Collections.min(kinds.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
    }

    /** Some programs write 1 for the first queen, 2 for the second, and so on. */
    private boolean areQueensNumbered() {
        return IntStream.rangeClosed(1, 9).allMatch(digit -> count((char) ('0' + digit)) == (digit <= n ? 1 : 0))
                && count(Marks.LONG_ITEM) == Math.max(0, n - 9);
    }

    private void doubtAsAPuzzle(Found found) {
        if (hints.mayGuess() && n > 3 && count('1') > n * n / 2) {
            found.doubt = Misfit.ambiguous(
                    rows.get(0).line(),
                    "most cells are 1, which is a queen; write open squares as . and blocked ones as X, or use ",
                    found.advice);
        }
        if (Marks.haveAny(cells, Marks.TILES) && !areEmptiesPlainOrChequered()) {
            throw Misfit.at(
                    rows.get(0).line(),
                    "the grid has two kinds of empty square, not laid as on a chessboard; write blocked squares as X");
        }
        if (found.hasStarQueens && hints.starIsBlocked == null) {
            found.guessed("read * as a fixed queen; ", STAR_BLOCKED, " reads it as a blocked square");
            found.otherMeaning = STAR_BLOCKED;
            found.advice = new Advice("star", "queen");
        }
    }

    private boolean areEmptiesPlainOrChequered() {
        return IntStream.of(0, 1)
                .allMatch(colour -> squares(EMPTY).stream()
                                .filter(square -> (square.row() + square.column()) % 2 == colour)
                                .map(square -> cells.charAt(square.row() * n + square.column()))
                                .distinct()
                                .count()
                        <= 1);
    }

    private void requireKnown() {
        String known = queens + blocked + empty;
        int[] strays = IntStream.range(0, n * n)
                .filter(i -> known.indexOf(cells.charAt(i)) < 0)
                .toArray();
        if (strays.length > 0) {
            String marks = IntStream.of(strays)
                    .mapToObj(i -> cells.charAt(i) == Marks.LONG_ITEM
                            ? "several characters"
                            : Misfit.quote(cells.substring(i, i + 1)))
                    .distinct()
                    .limit(5)
                    .collect(Collectors.joining(", "));
            throw Misfit.at(
                    rows.get(strays[0] / n).line(),
                    strays[0] % n + 1,
                    "found " + marks + " in " + (strays.length == 1 ? "a cell" : strays.length + " cells")
                            + "; expected a queen (Q * 1), an empty square (. 0 _ -) or a blocked one (X #)");
        }
    }

    private long count(char mark) {
        return cells.chars().filter(cell -> cell == mark).count();
    }

    private List<Square> squares(String marks) {
        return IntStream.range(0, n * n)
                .filter(i -> marks.indexOf(cells.charAt(i)) >= 0)
                .mapToObj(i -> new Square(i / n, i % n))
                .toList();
    }
}
