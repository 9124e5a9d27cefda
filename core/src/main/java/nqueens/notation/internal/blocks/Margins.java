package nqueens.notation.internal.blocks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import nqueens.notation.internal.blocks.Row.Sort;
import nqueens.notation.internal.lines.Marks;

/** The rows of a grid with a cell for each square: without labels at either end, and without rules. */
public record Margins(List<Row> rows, Side labels) {
    /** Where the rows have labels. Those with both are RIGHT. */
    public enum Side {
        NONE,
        LEFT,
        RIGHT
    }

    /** @param columns how many labels stand above the rows, or 0 */
    static Margins takenFrom(List<Row> drawn, int columns) {
        int[] left = labels(drawn, Row::indent, columns);
        int[] right = labels(drawn, row -> row.extent() - 1, columns);
        boolean onTheLeft = left.length > 0;
        boolean onTheRight = right.length > 0 && (!onTheLeft || (Arrays.equals(left, right) && width(drawn) > 3));
        List<Row> rows = new ArrayList<>();
        for (Row row : drawn) {
            if (!onTheLeft && !onTheRight) {
                rows.add(row.split());
            } else if (mayHaveALabel(row)) {
                int from = onTheLeft ? row.indent() + 1 : 0;
                int to = onTheRight
                        ? Math.max(from, row.extent() - 1)
                        : row.cells().size();
                rows.add(row.cut(from, to).split());
            }
        }
        return new Margins(withoutRules(rows), onTheRight ? Side.RIGHT : onTheLeft ? Side.LEFT : Side.NONE);
    }

    /** Bars stand around the cells as well as between them, if they do so on every row. */
    static List<Row> withoutOuterBars(List<Row> rows) {
        List<Row> barred = those(rows, Margins::hasBars);
        if (barred.isEmpty()) {
            return rows;
        }
        int left = barred.stream().allMatch(row -> row.indent() > 0) ? 1 : 0;
        int right = barred.stream().allMatch(row -> row.extent() < row.cells().size()) ? 1 : 0;
        return rows.stream()
                .map(row -> hasBars(row) ? row.cut(left, row.cells().size() - right) : row)
                .toList();
    }

    private static boolean hasBars(Row row) {
        return row.separator() == '|' && row.cells().size() > 1;
    }

    /** A rule has none, but a row that begins with a blocked square may have one on the right. */
    private static boolean mayHaveALabel(Row row) {
        return !row.isFiller() || (row.numbers().size() > 0 && row.cells().size() > 3);
    }

    /** The labels at one end of the rows, or none. Two, 0 and 1, could be cells: something else must give them away. */
    private static int[] labels(List<Row> all, ToIntFunction<Row> place, int columns) {
        List<Row> rows = those(all, Margins::mayHaveALabel);
        int[] labels = new int[rows.size()];
        boolean isOneColumn = true;
        boolean hasBlanks = false;
        boolean labelAnything = columns > 0;
        for (int i = 0; i < labels.length; i++) {
            Row row = rows.get(i);
            labels[i] = row.cells().size() < 2 || row.isBracketed()
                    ? -1
                    : Cells.asLabel(row.cells().get(place.applyAsInt(row)));
            if (labels[i] < 0) {
                return new int[0];
            }
            isOneColumn &= place.applyAsInt(row) == place.applyAsInt(rows.get(0));
            hasBlanks |= row.hasBlanks();
            labelAnything |= row.filled().size() > 1;
        }
        boolean areLabels = Cells.areInOrder(labels) && (isOneColumn || !hasBlanks) && labelAnything;
        return areLabels && (rows.size() > 2 || areBesideCells(rows, columns)) ? labels : new int[0];
    }

    private static boolean areBesideCells(List<Row> rows, int columns) {
        return rows.stream()
                .allMatch(row -> row.cells().size() == rows.size() + 1
                        && Marks.hasAny(row.text(), Marks.SEPARATORS)
                        && (columns == rows.size() || (row.sort() != Sort.NUMBERS && !row.hasBlanks())));
    }

    /** A line of dashes is a rule if it is not as wide as the other rows, or if they are enough without it. */
    private static List<Row> withoutRules(List<Row> rows) {
        List<Row> others = those(rows, row -> row.sort() != Sort.RULE_OR_CELLS);
        int width = width(others);
        if (others.isEmpty() || others.size() == width) {
            return others.isEmpty() ? rows : others;
        }
        boolean hasBars = others.get(0).separator() == '|';
        return rows.stream()
                .filter(row -> row.sort() != Sort.RULE_OR_CELLS
                        || (row.cells().size() == width && hasBars == (row.separator() == '|')))
                .toList();
    }

    /** Those with a cell that is not blank. */
    public static BitSet columnsInUse(List<Row> rows) {
        BitSet used = new BitSet();
        for (Row row : rows) {
            for (int i = 0; i < row.cells().size(); i++) {
                if (!row.cells().get(i).isEmpty()) {
                    used.set(i);
                }
            }
        }
        return used;
    }

    public static List<Row> withoutFillers(List<Row> rows) {
        return those(rows, row -> !row.isFiller());
    }

    /** As a stream's filter, which costs more to start than to run on a dozen rows. */
    public static List<Row> those(List<Row> rows, Predicate<Row> test) {
        List<Row> kept = new ArrayList<>(rows.size());
        for (Row row : rows) {
            if (test.test(row)) {
                kept.add(row);
            }
        }
        return kept;
    }

    public static int width(List<Row> rows) {
        int width = 0;
        for (Row row : rows) {
            width = Math.max(width, row.cells().size());
        }
        return width;
    }
}
