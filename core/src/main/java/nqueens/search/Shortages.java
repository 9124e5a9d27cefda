package nqueens.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;
import nqueens.internal.puzzle.Candidates;
import nqueens.internal.puzzle.Matching;
import nqueens.search.Shortage.Kind;

/** Looks for a {@link Shortage} by matching the empty rows, and the empty columns, with each other kind of line. */
final class Shortages {
    /** Whether a queen may stand on a square of an empty row and an empty column. */
    interface Squares {
        boolean isOpen(int row, int column);
    }

    private static final List<Kind> NEEDY = List.of(Kind.ROWS, Kind.COLUMNS);
    private static final int MANY_LINES = 2000;
    private static final int FEW_LINES = 20;

    private final int n;
    private final int[] rows;
    private final int[] columns;
    private final Squares squares;
    private final LongConsumer work;

    /** The pairs of kinds that have been matched in full. No later pass need try them again. */
    private final Set<List<Kind>> matched = new HashSet<>();

    Shortages(int n, int[] emptyRows, int[] emptyColumns, Squares squares, LongConsumer work) {
        this.n = n;
        rows = emptyRows;
        columns = emptyColumns;
        this.squares = squares;
        this.work = work;
    }

    /** Among the squares that the fixed queens leave, which must be at peace. It tells {@code work} how much it does. */
    static Optional<Shortage> in(Candidates left, LongConsumer work) {
        return new Shortages(left.size(), left.emptyRows(), left.emptyColumns(), left::isPossible, work).shortest();
    }

    /** The shortest of those that it meets. A line with no square is found first, in O(n) on a loose puzzle. */
    Optional<Shortage> shortest() {
        for (Kind kind : NEEDY) {
            for (int line = 0; line < rows.length; line++) {
                if (!hasSquare(kind, line)) {
                    return Optional.of(shortage(kind, new int[] {line}, across(kind)));
                }
            }
        }
        // To see that two rows have one column costs 2n; that the other n - 1 columns have n - 2 rows, n squared.
        Optional<Shortage> few = rows.length > MANY_LINES ? shortestOfAtMost(FEW_LINES) : Optional.empty();
        return few.or(() -> shortestOfAtMost(rows.length));
    }

    private Optional<Shortage> shortestOfAtMost(int most) {
        Shortage shortest = null;
        for (Kind kind : NEEDY) {
            for (Kind other : List.of(across(kind), Kind.RISING, Kind.FALLING)) {
                // If each row can have a column, each column has a row.
                if (matched.contains(List.of(kind, other))
                        || (other == Kind.ROWS && matched.contains(List.of(other, kind)))) {
                    continue;
                }
                Optional<int[]> answer = shortLines(kind, other, most);
                int[] found = answer.orElse(new int[0]);
                if (answer.isPresent() && found.length == 0) {
                    matched.add(List.of(kind, other));
                }
                if (found.length > 0
                        && (shortest == null || found.length < shortest.lines().size())) {
                    shortest = shortage(kind, found, other);
                }
            }
        }
        return Optional.ofNullable(shortest);
    }

    private Optional<int[]> shortLines(Kind kind, Kind other, int most) {
        // Line i tries its place i first. Those squares share a falling diagonal, so for that kind the places run
        // backwards.
        int last = rows.length - 1;
        Matching.Crossings crossings =
                (line, place) -> crossing(kind, line, other == Kind.FALLING ? last - place : place, other);
        return Matching.shortLines(rows.length, columns.length, 2 * n - 1, crossings, most);
    }

    private Shortage shortage(Kind kind, int[] lines, Kind other) {
        List<Integer> onBoard = new ArrayList<>();
        BitSet shared = new BitSet();
        for (int line : lines) {
            onBoard.add(emptyLines(kind)[line]);
            for (int place = 0; place < rows.length; place++) {
                int crossed = crossing(kind, line, place, other);
                if (crossed != Matching.NONE) {
                    shared.set(crossed);
                }
            }
        }
        return new Shortage(kind, onBoard, other, shared.stream().boxed().toList());
    }

    private boolean hasSquare(Kind kind, int line) {
        for (int place = 0; place < rows.length; place++) {
            if (crossing(kind, line, place, across(kind)) != Matching.NONE) {
                return true;
            }
        }
        return false;
    }

    /** The line of another kind through a square, if that is open. Both numbers count only empty rows and columns. */
    private int crossing(Kind kind, int line, int place, Kind other) {
        work.accept(1);
        int row = rows[kind == Kind.ROWS ? line : place];
        int column = columns[kind == Kind.ROWS ? place : line];
        if (!squares.isOpen(row, column)) {
            return Matching.NONE;
        }
        return switch (other) {
            case ROWS -> row;
            case COLUMNS -> column;
            case RISING -> row + column;
            case FALLING -> row - column + n - 1;
        };
    }

    private int[] emptyLines(Kind kind) {
        return kind == Kind.ROWS ? rows : columns;
    }

    private static Kind across(Kind kind) {
        return kind == Kind.ROWS ? Kind.COLUMNS : Kind.ROWS;
    }
}
