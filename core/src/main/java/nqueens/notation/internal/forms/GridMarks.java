package nqueens.notation.internal.forms;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.Puzzle;
import nqueens.Remark.Advice;
import nqueens.Remark.Cause;
import nqueens.Square;
import nqueens.notation.internal.blocks.Cells;
import nqueens.notation.internal.blocks.Row;
import nqueens.notation.internal.forms.Candidate.Rank;
import nqueens.notation.internal.lines.Faults;
import nqueens.notation.internal.lines.Marks;
import nqueens.notation.internal.lines.Settings;
import nqueens.notation.internal.lines.Settings.Name;
import nqueens.notation.internal.lines.Settings.Purpose;
import org.jspecify.annotations.Nullable;

/** What the marks in a square grid mean. That depends on which marks there are, and on what the job wants. */
final class GridMarks {
    private enum Meaning {
        QUEEN,
        EMPTY,
        BLOCKED,
        UNKNOWN
    }

    private static final Set<String> OUR_MARKS = Set.of(".", "*", "X");

    private final List<Row> rows;
    private final String notation;
    private final int n;

    /** Each mark's squares, numbered row by row. */
    private final Map<String, BitSet> byMark = new LinkedHashMap<>();

    private GridMarks(List<Row> rows, String notation) {
        this.rows = rows;
        this.notation = notation;
        n = rows.size();
        for (int row = 0; row < n; row++) {
            List<String> cells = rows.get(row).cells();
            for (int start = 0, end = 0; start < n; start = end) {
                while (end < n && cells.get(end).equals(cells.get(start))) {
                    end++;
                }
                byMark.computeIfAbsent(plain(cells.get(start)), unused -> new BitSet())
                        .set(row * n + start, row * n + end);
            }
        }
    }

    /** @param hasOurLabels whether {@code queens} may have written the grid, so that its marks have their usual meanings */
    static List<Candidate> read(List<Row> rows, String notation, boolean hasOurLabels, Settings settings) {
        GridMarks grid = new GridMarks(rows, notation);
        long line = rows.get(0).line();
        String star = settings.text(Name.STAR);
        if (hasOurLabels && OUR_MARKS.containsAll(grid.byMark.keySet()) && star.isEmpty()) {
            return Candidate.only(line, grid.found("queen").with(Found.Stars.OUR_OWN));
        } else if (!star.isEmpty() && !star.equals("queen") && (star.equals("open") || grid.count("*") > 0)) {
            return Candidate.only(line, grid.found(star));
        }
        return settings.wantsPuzzle() ? grid.asPuzzle(settings) : Candidate.only(line, grid.asBoard(settings));
    }

    /** One mark for the many ways to write it: 1.0 and True are 1, Q3 is Q, and -- is -. */
    static String plain(String cell) {
        if (cell.length() < 2) {
            return cell;
        }
        String lower = cell.toLowerCase(Locale.ROOT);
        if (lower.equals("true")
                || lower.equals("false")
                || lower.equals("none")
                || lower.equals("null")
                || lower.equals("nan")) {
            return lower.equals("true") ? "1" : lower.equals("false") ? "0" : "";
        } else if (Cells.number(cell) != Cells.NO_NUMBER) {
            return Integer.toString(Cells.number(cell));
        } else if (lower.replace("_", "").startsWith("q")
                && Marks.hasOnly(lower.replace("_", "").substring(1), Marks.DIGITS)) {
            return "Q";
        }
        return cell.length() <= 3 && Marks.hasOnly(cell, cell.substring(0, 1)) && Marks.hasOnly(cell, Marks.EMPTY)
                ? cell.substring(0, 1)
                : cell;
    }

    /** @param star what * is: queen, blocked, open, or just empty */
    private static Meaning usual(String mark, String star) {
        if (mark.equals("*") || (mark.equals(".") && star.equals("open"))) {
            return star.equals("queen")
                    ? Meaning.QUEEN
                    : star.equals("blocked") || mark.equals(".") ? Meaning.BLOCKED : Meaning.EMPTY;
        } else if (mark.codePointCount(0, mark.length()) > 1) {
            return Meaning.UNKNOWN;
        } else if (Marks.EMPTY.contains(mark) || Marks.TILES.contains(mark)) {
            return Meaning.EMPTY;
        }
        return Marks.QUEENS.contains(mark) || mark.equals("1")
                ? Meaning.QUEEN
                : Marks.BLOCKED.contains(mark) ? Meaning.BLOCKED : Meaning.UNKNOWN;
    }

    private Found asBoard(Settings settings) {
        boolean wantsBoard = settings.purpose() == Purpose.BOARD;
        boolean hasQueens = byMark.keySet().stream().anyMatch(mark -> !mark.isEmpty() && Marks.QUEENS.contains(mark));
        String rarer = wantsBoard ? rarerOfTwo() : null;
        if (rarer != null && hasQueens) {
            return found(mark -> !mark.isEmpty() && Marks.QUEENS.contains(mark) ? Meaning.QUEEN : Meaning.EMPTY);
        } else if (rarer != null && isPlainlyQueens(rarer)) {
            Found found = found(mark -> mark.equals(rarer) ? Meaning.QUEEN : Meaning.EMPTY);
            String aside = usual(rarer, "queen") == Meaning.BLOCKED ? "; in a puzzle it is a blocked square" : "";
            return usual(rarer, "queen") == Meaning.QUEEN
                    ? found
                    : found.assuming("read the rarer mark, " + Faults.quote(rarer) + ", as the queens" + aside);
        } else if (wantsBoard && IntStream.rangeClosed(1, n).allMatch(queen -> count(Integer.toString(queen)) == 1)) {
            return found(
                    mark -> Cells.number(mark) > 0 && Cells.number(mark) <= n ? Meaning.QUEEN : usual(mark, "queen"));
        }
        // Beside other queens, so many stars are dark or attacked squares.
        Found found = found(hasQueens && !settings.has(Name.STAR) && count("*") > n ? "empty" : "queen");
        return wantsBoard && !found.held().blocked().isEmpty()
                ? found.assuming("read X and # as blocked squares, and not as queens")
                : found;
    }

    /** The rarer mark, if there are two kinds. Of more than two marks, the empty ones are one kind, as on a chessboard. */
    private @Nullable String rarerOfTwo() {
        List<String> kinds = new ArrayList<>(byMark.keySet());
        kinds.removeIf(mark -> byMark.size() != 2 && usual(mark, "queen") == Meaning.EMPTY);
        kinds.sort(Comparator.comparing(this::count));
        return kinds.size() == (byMark.size() == 2 ? 2 : 1) && 2 * count(kinds.get(0)) < n * n ? kinds.get(0) : null;
    }

    /** A mark with another usual meaning must stand as queens do: n of them, in all the rows or columns but one. */
    private boolean isPlainlyQueens(String mark) {
        if (!Marks.BLOCKED.contains(mark) && !Marks.EMPTY.contains(mark)) {
            return true;
        }
        List<Square> squares = squaresOf(byMark.getOrDefault(mark, new BitSet()));
        long lines = Math.max(
                squares.stream().map(Square::row).distinct().count(),
                squares.stream().map(Square::column).distinct().count());
        return !mark.isEmpty() && squares.size() == n && lines >= n - 1;
    }

    private List<Candidate> asPuzzle(Settings settings) {
        long line = rows.get(0).line();
        Found found = found("queen");
        if (settings.mayGuess() && n > 3 && count("1") > n * n / 2) {
            throw Faults.at(
                    Cause.AMBIGUOUS,
                    line,
                    "most cells are 1, which is a queen; write open squares as . and blocked ones as X, or use ",
                    Candidate.notation(notation));
        } else if (byMark.keySet().stream().anyMatch(mark -> !mark.isEmpty() && Marks.TILES.contains(mark))
                && !(areAlike(0) && areAlike(1))) {
            throw Faults.at(
                    line,
                    "the grid has two kinds of empty square, not laid as on a chessboard; write blocked squares as X");
        } else if (count("*") == 0 || settings.has(Name.STAR)) {
            return Candidate.only(line, found);
        }
        List<Candidate> readings = new ArrayList<>();
        readings.add(Candidate.of(
                Rank.USUAL,
                "a grid whose * are fixed queens",
                count("*") > n ? null : new Advice("star", "queen"),
                line,
                found));
        if (count("*") > count(".")) {
            readings.add(Candidate.of(
                    Rank.POSSIBLE,
                    "one whose * are open and . blocked",
                    new Advice("star", "open"),
                    line,
                    found("open")));
        }
        readings.add(Candidate.of(
                Rank.POSSIBLE, "one whose * are blocked", new Advice("star", "blocked"), line, found("blocked")));
        return readings;
    }

    /** Whether the empty squares of one colour all have one mark. */
    private boolean areAlike(int colour) {
        return byMark.entrySet().stream()
                        .filter(mark -> usual(mark.getKey(), "queen") == Meaning.EMPTY)
                        .filter(mark -> squaresOf(mark.getValue()).stream()
                                .anyMatch(square -> (square.row() + square.column()) % 2 == colour))
                        .count()
                <= 1;
    }

    private Found found(String star) {
        return found(mark -> usual(mark, star));
    }

    private Found found(Function<String, Meaning> meaning) {
        List<Square> cells = squares(meaning, Meaning.UNKNOWN);
        if (!cells.isEmpty()) {
            Stream<String> strays = byMark.keySet().stream().filter(mark -> meaning.apply(mark) == Meaning.UNKNOWN);
            String marks = strays.limit(4).map(Faults::quote).collect(Collectors.joining(", "));
            throw Faults.atItem(
                    rows.get(cells.get(0).row()).line(),
                    cells.get(0).column() + 1,
                    "found " + marks + " in " + (cells.size() == 1 ? "a cell" : cells.size() + " cells")
                            + "; expected a queen (Q * 1), an empty square (. 0 _ -) or a blocked one (X #)");
        }
        Found found = Found.ofShown(
                notation,
                0,
                Puzzle.of(n)
                        .withQueens(squares(meaning, Meaning.QUEEN))
                        .withBlocked(squares(meaning, Meaning.BLOCKED)));
        return count("*") > 0 && meaning.apply("*") == Meaning.QUEEN ? found.with(Found.Stars.QUEENS) : found;
    }

    private List<Square> squares(Function<String, Meaning> meaning, Meaning wanted) {
        BitSet all = new BitSet();
        byMark.forEach((mark, its) -> {
            if (meaning.apply(mark) == wanted) {
                all.or(its);
            }
        });
        return squaresOf(all);
    }

    private List<Square> squaresOf(BitSet numbers) {
        List<Square> squares = new ArrayList<>();
        for (int i = numbers.nextSetBit(0); i >= 0; i = numbers.nextSetBit(i + 1)) {
            squares.add(new Square(i / n, i % n));
        }
        return squares;
    }

    private int count(String mark) {
        return byMark.getOrDefault(mark, new BitSet()).cardinality();
    }
}
