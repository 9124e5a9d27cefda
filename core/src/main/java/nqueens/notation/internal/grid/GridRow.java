package nqueens.notation.internal.grid;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One line of a grid, with a character for each cell. Its labels are still among them.
 *
 * @param leftLabel what its first filled cell would count as a label, or -1
 * @param rightLabel the same for its last
 */
public record GridRow(long line, Kind kind, String cells, int leftLabel, int rightLabel, boolean isFromASheet) {
    static final int WIDEST = 8192;

    private static final String BOX_DRAWING = "\\u2500-\\u257f";

    /** Such as {@code +---+---+}, {@code =====} or Markdown's {@code |:--|:--|}. */
    private static final Pattern BORDER = Pattern.compile(
            "(?=[-_=+*#~:| \\t" + BOX_DRAWING + "]++$).*(?:[=+" + BOX_DRAWING + "]|\\| ?:?--|-- ?\\|).*");

    private static final Pattern ONE_MARK_REPEATED = Pattern.compile("[| ]*+([-_*#~])(?:\\1|[| ])*+");
    private static final Pattern ONE_NUMBER = Pattern.compile("-1|\\d\\.\\d++([eE]\\+?\\d++)?");

    enum Kind {
        CELLS,
        /** One mark repeated, such as dashes. Its width tells whether it is a rule or a row. */
        RULE_OR_CELLS,
        BORDER,
        COLUMN_LABELS,
        OTHER
    }

    static GridRow parse(String commented, long line) {
        String text = Fields.withoutComment(commented);
        if (BORDER.matcher(text).matches()) {
            return new GridRow(line, Kind.BORDER, "", Item.NO_LABEL, Item.NO_LABEL, false);
        }
        GridRow row = of(Fields.of(text), line);
        return ONE_MARK_REPEATED.matcher(text).matches() ? row.as(Kind.RULE_OR_CELLS) : row;
    }

    static GridRow of(Fields fields, long line) {
        List<Item> items = fields.items();
        List<Item> filled = items.stream().filter(item -> !item.isBlank()).toList();
        Predicate<Item> isRun = item -> item.length() > 1 && isRun(item, filled, items.size());
        ToIntFunction<Item> label = item -> isRun.test(item) ? Item.NO_LABEL : item.asLabel();
        StringBuilder cells = new StringBuilder();
        items.forEach(item -> cells.append(isRun.test(item) ? item.asRun() : item.asCell()));
        boolean hasRoomForALabel = filled.size() > 1 || (filled.size() == 1 && items.size() > 2);
        GridRow row = new GridRow(
                line,
                Kind.CELLS,
                cells.toString(),
                hasRoomForALabel ? label.applyAsInt(filled.get(0)) : Item.NO_LABEL,
                filled.size() > 1 ? label.applyAsInt(filled.get(filled.size() - 1)) : Item.NO_LABEL,
                fields.isFromASheet());
        if (areColumnLabels(filled, items)) {
            return row.as(Kind.COLUMN_LABELS).with(row.cells.replace(" ", ""));
        }
        return row.looksLikeCells(filled.size()) && filled.stream().noneMatch(Item::isWord) ? row : row.as(Kind.OTHER);
    }

    /** A run is alone on its line, or between the row's labels, or is one of n runs of length n. */
    private static boolean isRun(Item item, List<Item> filled, int fields) {
        if (filled.size() == 1) {
            boolean mayBeALabel = fields > 1 && item.length() <= 3 && item.asLabel() != Item.NO_LABEL;
            return !mayBeALabel && !ONE_NUMBER.matcher(item.text()).matches();
        } else if (item.isBit() || item.isTruthValue()) {
            return false;
        } else if (filled.size() > 3) {
            return item.length() == filled.size();
        }
        long labels = filled.stream()
                .filter(other -> other.length() <= 2 && other.asLabel() != Item.NO_LABEL)
                .count();
        return item.length() > 2 && labels == filled.size() - 1;
    }

    /** Such as {@code a b c d} or {@code 0123}. A mere {@code 0 1} is two cells, unless a blank corner precedes it. */
    private static boolean areColumnLabels(List<Item> filled, List<Item> items) {
        boolean isJoined = filled.size() == 1 && filled.get(0).length() > 2;
        boolean hasCorner = items.size() == 3 && items.get(0).isBlank();
        if (!isJoined
                && filled.size() < 3
                && !hasCorner
                && filled.stream().allMatch(item -> Marks.isKnown(item.asCell()))) {
            return false;
        }
        Stream<Item> labels =
                isJoined ? Stream.of(filled.get(0).text().split("")).map(Item::new) : filled.stream();
        int[] numbers = labels.mapToInt(Item::asLabel).toArray();
        return numbers.length > 1 && isSequence(numbers);
    }

    /** Whether labels count up from 0, 1 or a, or down to one of those. Going up, they may be just last digits. */
    static boolean isSequence(int[] labels) {
        int first = labels[0];
        int last = labels[labels.length - 1];
        boolean countUp = IntStream.range(0, labels.length)
                .allMatch(i -> labels[i] == first + i || labels[i] == (first + i) % 10);
        boolean countDown = IntStream.range(0, labels.length).allMatch(i -> labels[i] == first - i);
        return (countUp && (first == 0 || first == 1)) || (countDown && (last == 0 || last == 1));
    }

    /** Nearly all known marks, or nearly all blank, or any two marks. A list of columns is none of these. */
    private boolean looksLikeCells(int filled) {
        if (cells.isEmpty() || width() > 2 * WIDEST) {
            return false;
        }
        String marks = cells.strip();
        long unknown = marks.chars().filter(mark -> !Marks.isKnown(mark)).count();
        int labels = (leftLabel >= 0 && !Marks.isKnown(marks.charAt(0)) ? 1 : 0)
                + (rightLabel >= 0 && !Marks.isKnown(marks.charAt(marks.length() - 1)) ? 1 : 0);
        boolean onlyLabelsAreUnknown = unknown == labels && (labels < 2 || leftLabel == rightLabel) && width() > labels;
        if (onlyLabelsAreUnknown || 4 * unknown <= width()) {
            return true;
        }
        boolean isNearlyBlank = 2 * cells.replace(" ", "").length() < width() && filled <= 2 + width() / 8;
        boolean hasTwoMarks = width() > 3 && marks.chars().distinct().count() <= 2 + labels && !marks.matches("\\d++");
        return marks.indexOf(Marks.LONG_ITEM) < 0 && (isNearlyBlank || hasTwoMarks);
    }

    private GridRow as(Kind kind) {
        return new GridRow(line, kind, cells, leftLabel, rightLabel, isFromASheet);
    }

    public GridRow with(String cells) {
        return new GridRow(line, kind, cells, leftLabel, rightLabel, isFromASheet);
    }

    public int width() {
        return cells.length();
    }

    /** Whether it is surely a row, and not a rule or a blank line of a sheet. */
    public boolean isFilled() {
        return kind == Kind.CELLS && !cells.isBlank();
    }

    /** Whether it shows, all alone, that it was meant as part of a grid. */
    public boolean isSurelyCells() {
        return width() > 2 && Marks.haveAny(cells, Marks.QUEENS) && Marks.areKnown(cells);
    }

    /** The blank cells before its first mark. */
    int indent() {
        return width() - cells.stripLeading().length();
    }

    /** The cells up to and with its last mark. */
    int extent() {
        return cells.stripTrailing().length();
    }
}
