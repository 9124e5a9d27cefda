package nqueens.notation.internal.blocks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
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
        List<Row> barred = rows.stream()
                .filter(row -> row.separator() == '|' && row.cells().size() > 1)
                .toList();
        int left = barred.stream().allMatch(row -> row.indent() > 0) ? 1 : 0;
        int right = barred.stream().allMatch(row -> row.extent() < row.cells().size()) ? 1 : 0;
        return barred.isEmpty()
                ? rows
                : rows.stream()
                        .map(row -> row.separator() == '|' && row.cells().size() > 1
                                ? row.cut(left, row.cells().size() - right)
                                : row)
                        .toList();
    }

    /** A rule has none, but a row that begins with a blocked square may have one on the right. */
    private static boolean mayHaveALabel(Row row) {
        return !row.isFiller() || (row.numbers().size() > 0 && row.cells().size() > 3);
    }

    /** The labels at one end of the rows, or none. Two, 0 and 1, could be cells: something else must give them away. */
    private static int[] labels(List<Row> all, ToIntFunction<Row> place, int columns) {
        IntStream.Builder found = IntStream.builder();
        List<Row> rows = all.stream().filter(Margins::mayHaveALabel).toList();
        for (Row row : rows) {
            int label = row.cells().size() < 2 || row.isBracketed()
                    ? -1
                    : Cells.asLabel(row.cells().get(place.applyAsInt(row)));
            if (label < 0) {
                return new int[0];
            }
            found.add(label);
        }
        int[] labels = found.build().toArray();
        boolean isOneColumn = rows.stream().noneMatch(Row::hasBlanks)
                || rows.stream().mapToInt(place).distinct().count() == 1;
        boolean areBesideCells = rows.stream()
                .allMatch(row -> row.cells().size() == rows.size() + 1
                        && Marks.hasAny(row.text(), Marks.SEPARATORS)
                        && (columns == rows.size() || (row.sort() != Sort.NUMBERS && !row.hasBlanks())));
        boolean labelAnything =
                columns > 0 || rows.stream().anyMatch(row -> row.filled().size() > 1);
        boolean areLabels =
                Cells.areInOrder(labels) && isOneColumn && labelAnything && (rows.size() > 2 || areBesideCells);
        return areLabels ? labels : new int[0];
    }

    /** A line of dashes is a rule if it is not as wide as the other rows, or if they are enough without it. */
    private static List<Row> withoutRules(List<Row> rows) {
        List<Row> others =
                rows.stream().filter(row -> row.sort() != Sort.RULE_OR_CELLS).toList();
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
            IntStream.range(0, row.cells().size())
                    .filter(i -> !row.cells().get(i).isEmpty())
                    .forEach(used::set);
        }
        return used;
    }

    public static int width(List<Row> rows) {
        return rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
    }
}
