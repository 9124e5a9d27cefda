package nqueens.notation.internal.blocks;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.notation.internal.blocks.Row.Sort;
import nqueens.notation.internal.lines.Faults;
import nqueens.notation.internal.lines.Marks;
import nqueens.notation.internal.lines.PairSentences;
import nqueens.notation.internal.lines.Words;

/**
 * What the row above a table says of its columns. It is known by its form: labels in order, such as {@code a b c},
 * {@code q1,q2,q3} or {@code ,0,1,2}, or the names of a row and a column.
 *
 * @param width how many cells each row must have
 * @param columns those that hold the board; the others are an index, or statistics
 * @param doubt the top row as it was written, if it could be either a header or a board; or else empty
 */
public record Header(int width, List<Integer> columns, String doubt) {
    static final Header NONE = new Header(0, List.of(), "");

    /** Such as an id, a name and a generation, before the board's columns. */
    private static final int MOST_LEADING_NAMES = 3;

    static Header of(int width, int from, int to) {
        Integer[] columns = new Integer[to - from];
        Arrays.setAll(columns, i -> from + i);
        return new Header(width, List.of(columns), "");
    }

    public boolean isPresent() {
        return !columns.isEmpty();
    }

    /** The row with only the board's cells; or as it is, but of no known sort, if it has too many or too few. */
    Row select(Row row) {
        if (!isPresent() || row.sort() == Sort.WORDS) {
            return row;
        }
        return row.cells().size() == width
                ? row.with(columns.stream().map(row.cells()::get).toList())
                : row.as(Sort.OTHER);
    }

    /** How many labels in order a row has, if it has nothing else but a word in its corner; or else 0. */
    static int labelsIn(Row row) {
        if (row.isBracketed() || row.isFiller() || row.sort() == Sort.PAIRS || row.extent() == 0) {
            return 0;
        }
        List<String> names = row.cells().subList(row.indent(), row.extent());
        boolean hasCorner = names.get(0).length() > 1 && Cells.asLabel(names.get(0)) < 0;
        int count = runOfLabels(names, hasCorner ? 1 : 0);
        // In a sheet, 0,1,,, is a row's label and its queen.
        boolean mayBeCells = count < 3
                && row.sort() == Sort.NUMBERS
                && row.extent() < row.cells().size();
        return count + (hasCorner ? 1 : 0) == names.size() && !mayBeCells ? count : 0;
    }

    /** How many labels count up from a place, starting at 0, 1 or a. Past 9, they may be just last digits. */
    private static int runOfLabels(List<String> names, int from) {
        int first = from < names.size() ? Cells.asLabel(names.get(from)) : -1;
        int count = 0;
        while ((first == 0 || first == 1) && from + count < names.size()) {
            String name = names.get(from + count);
            int label = Cells.asLabel(name);
            boolean isAlike = name.length() == 1 || Words.letters(name).equals(Words.letters(names.get(from)));
            if ((label != first + count && label != (first + count) % 10) || !isAlike) {
                break;
            }
            count++;
        }
        return count;
    }

    /** The header of a table of pairs or of lists, from its first rows; {@link #NONE} if the top row is not one. */
    static Header in(List<Row> rows, boolean mayGuess) {
        if (rows.size() < 2 || rows.get(0).isBracketed() || !mayHaveAHeader(rows.get(1))) {
            return NONE;
        }
        Header header = ofLists(rows.get(0), rows.get(1), rows.size() > 2);
        if (header.width == 0) {
            return ofPairs(rows.get(0), rows.get(1));
        }
        return mayGuess || header.doubt.isEmpty() ? header : NONE;
    }

    private static boolean mayHaveAHeader(Row row) {
        return row.numbers().size() > 0 && !row.isBracketed() && !row.namesSquares() && row.sort() != Sort.WORDS;
    }

    /** It names a row and a column, in either order, perhaps after an index. */
    private static Header ofPairs(Row top, Row below) {
        if (Words.letters(top.text()).isEmpty()) {
            return NONE;
        }
        List<String> names = top.cells();
        int shift = below.cells().size() - names.size();
        int column = IntStream.range(1, top.extent())
                .filter(i -> PairSentences.areAxes(names.get(i - 1), names.get(i)))
                .max()
                .orElse(0);
        boolean areLetters = column + 1 < names.size()
                && Cells.asLabel(names.get(column + 1)) == Cells.asLabel(names.get(column)) + 1; // as in w,x,y,z
        if (column == 0 || areLetters || Math.abs(shift) > 1 || column - 1 + shift < 0) {
            return NONE;
        } else if (column < top.extent() - 1) { // a later column may say which squares have queens
            throw Faults.found(top.line(), top.text(), "a table that ends with each queen's row and column");
        }
        List<Integer> axes = PairSentences.isColumnAxis(names.get(column - 1))
                ? List.of(column + shift, column - 1 + shift)
                : List.of(column - 1 + shift, column + shift);
        return new Header(below.cells().size(), axes, "");
    }

    /** Rows are matched to it from the right, as a printed frame has nothing above its index. */
    private static Header ofLists(Row top, Row below, boolean hasSeveral) {
        List<String> names = top.cells();
        int latestStart = Math.min(names.size(), top.indent() + (top.sort() == Sort.NUMBERS ? 0 : MOST_LEADING_NAMES));
        int from = 0;
        while (from < latestStart && runOfLabels(names, from) < 2) {
            from++;
        }
        int count = runOfLabels(names, from);
        if (count < 2) {
            return NONE;
        }
        int width = below.cells().size();
        int shift = width - names.size();
        int firstBelow = below.numbers().get(0);
        boolean hasIndex = firstBelow <= 1 || firstBelow > width;
        boolean isOfAGrid = top.sort() == Sort.OTHER && Marks.hasOnly(String.join("", names), Marks.ALL);
        boolean hasOtherNumbers = top.sort() != Sort.SQUARES && top.numbers().size() > count;
        if (hasOtherNumbers || isOfAGrid || shift > (hasIndex ? 1 : 0) || from + shift < 0) {
            return NONE;
        }
        Header header = of(width, from + shift, from + shift + count);
        return top.sort() == Sort.NUMBERS ? header.ifNoBoard(top, below, hasSeveral) : header;
    }

    /** Bare numbers need a sign that they are no board: a corner, a rule below them, or a spreadsheet's separators. */
    private Header ifNoBoard(Row top, Row below, boolean hasSeveral) {
        boolean hasCorner = top.indent() > below.indent() || width > top.cells().size();
        if (columns.size() == 2) {
            return hasCorner && hasSeveral ? this : NONE;
        } else if (hasCorner || (top.separator() == '|' && below.gap() > 0)) {
            return this;
        }
        boolean isOfASheet = top.label().isEmpty()
                && (top.separator() != ' ' || top.text().strip().contains("  "));
        boolean isOtherBase = below.numbers().least() != top.numbers().least()
                && below.numbers().greatest() != top.numbers().greatest();
        boolean numbersTheRows = below.hasOwnLabel(top) && !Marks.hasAny(top.label(), ":=");
        boolean isHeader = (isOfASheet && (hasSeveral || isOtherBase)) || numbersTheRows;
        return new Header(width, isHeader ? columns : List.of(), top.label().isEmpty() || isHeader ? top.text() : "");
    }
}
