package nqueens.notation.internal.blocks;

import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.notation.internal.blocks.Row.Sort;
import nqueens.notation.internal.blocks.Table.Shape;
import nqueens.notation.internal.lines.Marks;
import nqueens.notation.internal.lines.PairSentences;
import nqueens.notation.internal.lines.Settings;
import nqueens.notation.internal.lines.Settings.Name;
import nqueens.notation.internal.lines.Words;

/** Finds what shape some rows make. It never asks whether a board is a solution. */
final class Shapes {
    private static final List<String> GRID_NOTATIONS = List.of("grid", "csv", "leetcode", "aligned");

    private Shapes() {}

    static Table of(List<Row> drawn, Settings settings) {
        Row first = drawn.get(0);
        if (drawn.size() > 100 && first.isBracketed() && first.isList() && shapeOf(first) == Shape.LISTS) {
            // The quick way through thousands of boards.
            return new Table(
                    Shape.LISTS, Margins.withoutFillers(drawn), new Numbers(), Header.NONE, Margins.Side.NONE, null);
        }
        List<Row> all = withoutBlankHeader(Margins.withoutOuterBars(drawn));
        List<Row> filled = Margins.withoutFillers(all);
        int columns = filled.isEmpty() ? 0 : Header.labelsIn(filled.get(0));
        int top = columns > 1 ? (int) all.stream().takeWhile(Row::isFiller).count() : 0;
        if (columns > 1 && all.size() - top > 2) {
            Margins grid = Margins.takenFrom(all.subList(top + 1, all.size()), columns);
            if (isGrid(grid.rows(), settings)) {
                return ofGrid(grid, Header.of(columns, 0, columns));
            }
        }
        Header header = Header.in(filled, settings.mayGuess());
        if (header.isPresent()) {
            return ofLines(filled.subList(1, filled.size()), header);
        } else if (areRowsAboveColumns(filled)) {
            return ofLines(List.of(zipped(filled.get(0), filled.get(1))), header);
        }
        Margins grid = Margins.takenFrom(all, 0);
        if (filled.isEmpty() || isGrid(grid.rows(), settings)) {
            return ofGrid(grid, Header.NONE);
        }
        boolean areIndexedPairs = grid.labels() == Margins.Side.LEFT && filled.size() > 3 && Margins.width(filled) == 3;
        return ofLines(filled, areIndexedPairs ? Header.of(3, 1, 3) : header);
    }

    /** A Markdown table must have a header, so one that needs none has a blank one, or the 0 of pandas. */
    private static List<Row> withoutBlankHeader(List<Row> all) {
        int top = 0;
        while (top < all.size() && all.get(top).isFiller() && all.get(top).separator() != '|') {
            top++;
        }
        boolean isAboveARule = all.size() > top + 2
                && all.get(top + 1).gap() > all.get(top + 2).gap();
        boolean saysNothing = isAboveARule
                && all.get(top).separator() == '|'
                && (all.get(top).sort() == Sort.BLANK || all.get(top).cells().equals(List.of("0")));
        return saysNothing ? all.subList(top + 1, all.size()) : all;
    }

    private static Table ofGrid(Margins grid, Header header) {
        return new Table(Shape.GRID, grid.rows(), new Numbers(), header, grid.labels(), null);
    }

    /** A grid has marks, or else numbers of which three quarters are 0 or 1. */
    private static boolean isGrid(List<Row> rows, Settings settings) {
        List<Row> filled = Margins.withoutFillers(rows);
        long lists =
                Margins.those(filled, row -> row.isList() || row.namesSquares()).size();
        if (!settings.mayGuess() || filled.isEmpty()) {
            return !rows.isEmpty() && (settings.mayGuess() || GRID_NOTATIONS.contains(settings.text(Name.NOTATION)));
        } else if (rows.size() == 2 && rows.stream().allMatch(Shapes::isTwoBits)) {
            return settings.number(Name.SIZE, 2) == 2;
        } else if (2 * lists >= filled.size()) {
            return false;
        } else if (filled.size() == 1 && filled.get(0).sort() == Sort.NUMBERS) { // such as a 1 among blank rows
            return rows.size() > 1
                    && filled.get(0).numbers().greatest() < 2
                    && rows.stream().allMatch(row -> row.cells().size() == rows.size() || row.hasBlanks());
        }
        long marks = 0;
        long large = 0;
        for (Row row : filled) {
            marks += row.filled().size() - row.numbers().size();
            large += row.numbers().countAbove(1);
        }
        return marks > large
                || (Margins.width(rows) > 2
                        && 4 * large
                                <= (long) rows.size()
                                        * Margins.columnsInUse(filled).cardinality());
    }

    private static IntStream numbersOf(List<Row> rows) {
        return rows.stream().flatMapToInt(row -> row.numbers().stream());
    }

    private static boolean isTwoBits(Row row) {
        return row.cells().size() == 2
                && row.numbers().size() == 2
                && row.numbers().least() >= 0
                && row.numbers().greatest() <= 1
                && (row.sort() == Sort.NUMBERS || row.separator() == '[')
                && row.separator() != '(';
    }

    /** Such as "Row: 1 2 3 4" above "Column: 2 4 1 3", in either order. */
    static boolean areRowsAboveColumns(List<Row> rows) {
        return rows.size() == 2
                && rows.stream()
                        .allMatch(row -> row.hasNumbers(rows.get(0).numbers().size()))
                && PairSentences.areAxes(rows.get(0).label(), rows.get(1).label());
    }

    private static Row zipped(Row top, Row below) {
        boolean isTurned = PairSentences.isColumnAxis(top.label());
        Numbers rows = (isTurned ? below : top).numbers();
        Numbers columns = (isTurned ? top : below).numbers();
        IntStream pairs = IntStream.range(0, rows.size()).flatMap(i -> IntStream.of(rows.get(i), columns.get(i)));
        return Row.of(top.line(), "", top.text(), ' ', Numbers.of(pairs, top.line()))
                .as(Sort.PAIRS);
    }

    /** Rows that are no grid have the shape that most of them have. */
    private static Table ofLines(List<Row> drawn, Header header) {
        List<Row> rows = drawn.stream().map(header::select).toList();
        Shape most =
                !header.isPresent() ? commonestShape(rows) : header.columns().size() == 2 ? Shape.PAIRS : Shape.LISTS;
        boolean isWrapped = most == Shape.LISTS && !header.isPresent() && isWrapped(rows);
        Shape shape = isWrapped ? Shape.ONE_LIST : most == Shape.ONE_LIST && areDigits(rows) ? Shape.DIGITS : most;
        Numbers numbers = new Numbers();
        boolean hasUnknownHeader =
                shape == Shape.LISTS && !header.isPresent() && rows.get(0).namesSquares();
        Row stray = hasUnknownHeader ? rows.get(0) : null;
        for (Row row : shape == Shape.LISTS || shape == Shape.DIGITS ? List.<Row>of() : rows) {
            boolean belongs = isWrapped ? row.sort() == Sort.NUMBERS : shapeOf(row) == shape;
            stray = stray != null || belongs ? stray : row;
            numbers.addAll(row.numbers(), row.line());
        }
        return new Table(shape, rows, numbers, header, Margins.Side.NONE, stray);
    }

    /** The first row breaks a tie. */
    private static Shape commonestShape(List<Row> rows) {
        List<Shape> votes = rows.stream().map(Shapes::shapeOf).toList();
        return Stream.of(votes.get(0), Shape.LISTS, Shape.PAIRS, Shape.SQUARES, Shape.ONE_LIST)
                .filter(each -> each != Shape.GRID)
                .max(Comparator.comparing(each -> Collections.frequency(votes, each)))
                .orElseThrow();
    }

    /** The shape of a table of such rows. */
    static Shape shapeOf(Row row) {
        if (row.sort() == Sort.SQUARES) {
            return Shape.SQUARES;
        } else if (row.sort() == Sort.PAIRS || row.hasNumbers(2)) {
            return Shape.PAIRS;
        }
        return row.hasNumbers(1)
                ? Shape.ONE_LIST
                : row.sort() == Sort.NUMBERS || row.isList() ? Shape.LISTS : Shape.GRID;
    }

    /** Whether the numbers are too large for a list on each row, and are not too small for one list of them all. */
    private static boolean isWrapped(List<Row> rows) {
        int greatest =
                rows.stream().mapToInt(row -> row.numbers().greatest()).max().orElseThrow();
        long count = rows.stream().mapToLong(row -> row.numbers().size()).sum();
        boolean hasZero = rows.stream().anyMatch(row -> row.numbers().hasZero());
        if (rows.size() < 2
                || rows.get(0).isBracketed()
                || greatest + (hasZero ? 1 : 0) <= Margins.width(rows)
                || 2L * greatest < count
                || !Words.letters(rows.get(1).label()).isEmpty()) {
            return false;
        }
        long tooShort = Margins.those(
                        rows, row -> row.numbers().greatest() > row.numbers().size())
                .size();
        return 2 * tooShort > rows.size() || 4 * numbersOf(rows).distinct().count() > 3 * count;
    }

    /** Only a long list has numbers of four digits, and those differ in length. The boards may stand below their count. */
    private static boolean areDigits(List<Row> rows) {
        IntSummaryStatistics lengths = rows.stream()
                .skip(rows.size() > 1 ? 1 : 0)
                .mapToInt(row -> row.filled().get(0).length())
                .summaryStatistics();
        return rows.stream()
                        .allMatch(row -> row.hasNumbers(1)
                                && !row.isBracketed()
                                && Marks.hasOnly(Cells.digitsOf(row), Marks.DIGITS))
                && lengths.getMin() >= (rows.size() > 1 ? 4 : 2)
                && (rows.size() < Blocks.PAGE / 2 || lengths.getMin() == lengths.getMax());
    }
}
