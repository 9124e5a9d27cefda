package nqueens.notation.internal.blocks;

import java.util.AbstractList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqueens.notation.internal.lines.Marks;
import nqueens.notation.internal.lines.Words;
import org.jspecify.annotations.Nullable;

/**
 * A line or a bracket, cut into cells.
 *
 * @param gap how many blank lines and rules stand above it
 * @param text its line as it was written
 * @param separator what stands between its cells, or the bracket or quote that stands around them
 * @param filled the cells that are not blank
 * @param numbers those among its cells; for pairs and squares, two for each
 */
public record Row(
        long line,
        int gap,
        String label,
        String text,
        Sort sort,
        char separator,
        List<String> cells,
        List<String> filled,
        Numbers numbers)
        implements Block {
    private static final Pattern SQUARE =
            Pattern.compile("(?i)[-\\s]*+[Q\u265b\u2655]?([a-z])([1-9]\\d?+)(?!\\d)[-.\\s]*+");

    public enum Sort {
        /** Separators alone, as a spreadsheet saves an empty row. */
        BLANK,
        RULE_OR_CELLS,
        NUMBERS,
        PAIRS,
        /** Chess names. Their numbers are the file and the rank, from 1. */
        SQUARES,
        /** Marks, or something mistyped. */
        OTHER,
        WORDS
    }

    static Row from(long line, String label, String text, String data) {
        Cells cells = Cells.of(data);
        return of(line, label, text, cells.separator(), cells.all());
    }

    static Row of(long line, String label, String text, char separator, List<String> cells) {
        Numbers numbers = new Numbers();
        int marks = 0;
        for (String cell : cells) {
            int number = Cells.number(cell);
            if (number != Cells.NO_NUMBER) {
                numbers.add(number, line);
            } else if (cells.size() == 1 && Marks.hasOnly(cell, Marks.DIGITS) && !Marks.hasOnly(cell, "01")) {
                numbers.add(Integer.MAX_VALUE, line); // too many digits for an int
            } else if (!cell.isEmpty()) {
                marks++;
            }
        }
        List<String> filled = marks + numbers.size() == cells.size()
                ? cells
                : cells.stream().filter(cell -> !cell.isEmpty()).toList();
        Numbers squares = marks > 0 && filled.get(0).length() > 1 ? squaresIn(cells, line) : null;
        Sort sort = squares != null
                ? Sort.SQUARES
                : marks > 0 ? Sort.OTHER : numbers.size() > 0 ? Sort.NUMBERS : Sort.BLANK;
        Row row = new Row(line, 0, label, text, sort, separator, cells, filled, squares != null ? squares : numbers);
        return sort == Sort.OTHER ? row.split() : row;
    }

    /** Its cells are a view of the numbers, which may be a billion. */
    static Row of(long line, String label, String text, char separator, Numbers numbers) {
        List<String> cells = new AbstractList<>() {
            @Override
            public String get(int index) {
                return Integer.toString(numbers.get(index));
            }

            @Override
            public int size() {
                return numbers.size();
            }
        };
        return new Row(line, 0, label, text, Sort.NUMBERS, separator, cells, cells, numbers);
    }

    /** Null unless every cell is one. Among blank cells, Q1 is a numbered queen; alone, X10 is a grid's row. */
    private static @Nullable Numbers squaresIn(List<String> cells, long line) {
        Numbers squares = new Numbers();
        for (String cell : cells) {
            boolean isNumberedQueen = cell.startsWith("Q") && Cells.number(cell.substring(1)) > 0;
            boolean areMarks = cell.length() == 1 || (cells.size() == 1 && Marks.hasOnly(cell, "X01"));
            if (areMarks || (isNumberedQueen && cells.size() > 2 && cells.contains(""))) {
                return null;
            }
            for (Matcher name = SQUARE.matcher(cell);
                    name.regionStart() < cell.length();
                    name.region(name.end(), cell.length())) {
                if (!name.lookingAt()) {
                    return null;
                }
                squares.add(Character.toLowerCase(name.group(1).charAt(0)) - 'a' + 1, line);
                squares.add(Integer.parseInt(name.group(2)), line);
            }
        }
        return squares;
    }

    /** If it is squares with nothing between them, as {@code .Q..} and {@code 0100} are, a cell for each. */
    public Row split() {
        String run = filled.size() == 1 ? filled.get(0) : "";
        boolean isRun = sort != Sort.SQUARES
                && run.codePointCount(0, run.length()) > 1
                && (cells.size() == 1 || (run.length() > 3 && Marks.hasOnly(run, Marks.ALL)))
                && (Cells.number(run) == Cells.NO_NUMBER || Marks.hasOnly(run, Marks.DIGITS));
        return isRun ? with(Cells.singles(run)) : this;
    }

    Row below(int newGap) {
        return newGap == gap ? this : new Row(line, newGap, label, text, sort, separator, cells, filled, numbers);
    }

    /** With more words before its label. */
    Row after(String words) {
        return new Row(line, gap, words + label, text, sort, separator, cells, filled, numbers);
    }

    Row as(Sort other) {
        return new Row(line, gap, label, text, other, separator, cells, filled, numbers);
    }

    /** With other cells. */
    public Row with(List<String> other) {
        Row row = of(line, label, text, separator, other).below(gap);
        return sort == Sort.RULE_OR_CELLS || sort == Sort.WORDS ? row.as(sort) : row;
    }

    /** With its cells from one place up to another, and blank ones where it has too few. */
    public Row cut(int from, int to) {
        if (to <= cells.size()) {
            return with(List.copyOf(cells.subList(from, to)));
        }
        return with(IntStream.range(from, to)
                .mapToObj(i -> i < cells.size() ? cells.get(i) : "")
                .toList());
    }

    /** The same beginning, for all the numbers of a list that goes on below. */
    public Row holding(Numbers all) {
        return all.size() == numbers.size() ? this : of(line, label, text, ' ', all);
    }

    public boolean hasBlanks() {
        return filled.size() < cells.size();
    }

    /** How many blank cells come before its first filled one. */
    public int indent() {
        int indent = 0;
        while (indent < cells.size() && cells.get(indent).isEmpty()) {
            indent++;
        }
        return indent;
    }

    /** How many cells there are up to its last filled one. */
    public int extent() {
        int extent = cells.size();
        while (extent > 0 && cells.get(extent - 1).isEmpty()) {
            extent--;
        }
        return extent;
    }

    public boolean isBracketed() {
        return "[({\"".indexOf(separator) >= 0;
    }

    public boolean isFromASheet() {
        return ",;\t".indexOf(separator) >= 0;
    }

    /** Whether it is a blank row or a rule, unless a grid needs it. */
    public boolean isFiller() {
        return sort == Sort.BLANK || sort == Sort.RULE_OR_CELLS;
    }

    boolean hasNumbers(int howMany) {
        return sort == Sort.NUMBERS && numbers.size() == howMany;
    }

    /** Whether it names squares, by their letters or as pairs. */
    boolean namesSquares() {
        return sort == Sort.PAIRS || sort == Sort.SQUARES;
    }

    /** Whether it has two numbers above 1, which a grid's row has not. A label at both ends counts once. */
    boolean isList() {
        int count = numbers.size();
        int end = count > 3 && numbers.get(0) == numbers.get(count - 1) ? count - 1 : count;
        int large = 0;
        for (int i = 0; i < end && large < 2; i++) {
            large += numbers.get(i) > 1 ? 1 : 0;
        }
        return large == 2 && 2 * count > filled.size() && !namesSquares();
    }

    /** Whether it has a label that is not the one above with another number. */
    boolean hasOwnLabel(Row above) {
        String letters = Words.letters(label);
        return !letters.isEmpty() && !letters.equals(Words.letters(above.label));
    }
}
