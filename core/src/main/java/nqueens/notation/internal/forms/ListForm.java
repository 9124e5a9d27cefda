package nqueens.notation.internal.forms;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.notation.internal.blocks.Cells;
import nqueens.notation.internal.blocks.Margins;
import nqueens.notation.internal.blocks.Numbers;
import nqueens.notation.internal.blocks.Row;
import nqueens.notation.internal.blocks.Row.Sort;
import nqueens.notation.internal.blocks.Table;
import nqueens.notation.internal.blocks.Table.Shape;
import nqueens.notation.internal.forms.Candidate.Rank;
import nqueens.notation.internal.lines.Faults;
import nqueens.notation.internal.lines.Settings;
import nqueens.notation.internal.lines.Settings.Name;
import nqueens.notation.internal.lines.Words;

/** Each row's column: {@code [1, 3, 0, 2]}. With no brackets, the first number may be n, or may number the boards. */
final class ListForm {
    private static final String EMPTY_ITEM = "found an empty item; expected a number, or -1 for none";

    private ListForm() {}

    static List<Candidate> read(Table table, Context context) {
        List<Row> lists = lists(table);
        Row first = lists.get(0);
        if (lists.stream().allMatch(row -> isStatistics(row, table, context))) {
            return List.of();
        }
        List<Candidate> readings = new ArrayList<>(withoutFirst(lists, table, context));
        if (readings.isEmpty() && context.settings().mayGuess() && holdsOtherNumbers(table, lists, context)) {
            throw Faults.at(
                    table.line(),
                    "found a table of numbers that are neither queens nor their columns; expected " + Faults.EXAMPLES);
        }
        boolean isCertain =
                !readings.isEmpty() && lists.stream().allMatch(row -> Columns.arePermutation(row.numbers()));
        BitSet used = lists.stream().anyMatch(Row::hasBlanks) ? Margins.columnsInUse(lists) : new BitSet();
        List<Item> items = lists.stream()
                .map(row -> Item.of(row.line(), () -> besideOthers(list(row, table, context), row, used)))
                .toList();
        int n = first.numbers().size();
        readings.add(new Candidate(
                isCertain ? Rank.CERTAIN : Rank.USUAL,
                "a list of " + n,
                readings.isEmpty() ? Candidate.notation("list") : Candidate.size(n),
                items));
        if (lists.size() == 1 && context.settings().mayGuess()) {
            readings.addAll(GridForm.ofBits(first, context));
            if (mayHaveZeros(first, context.settings())) {
                readings.add(zeros(first, Rank.REMOTE, context.settings()));
            }
        }
        return readings;
    }

    /** Such as a square of weights, or bare rows of which many have numbers too large for a board. */
    private static boolean holdsOtherNumbers(Table table, List<Row> lists, Context context) {
        int height = table.rows().size();
        boolean isSquare = table.shape() == Shape.ONE_LIST
                && height > 2
                && height == table.first().numbers().size();
        long unfit = lists.stream().filter(row -> !Columns.fit(row.numbers())).count();
        boolean isBare = !table.first().isBracketed() && table.first().label().isEmpty();
        return (isSquare && context.settings().wantsPuzzle()) || (isBare && unfit > 1 && 3 * unfit > lists.size());
    }

    /** A row for each list. */
    private static List<Row> lists(Table table) {
        Row first = table.first();
        return table.shape() == Shape.ONE_LIST ? List.of(first.holding(table.numbers())) : table.rows();
    }

    /** A few numbers after a word, or numbers that are mostly too large to be columns, unless they stand as a board does. */
    private static boolean isStatistics(Row row, Table table, Context context) {
        Numbers numbers = row.numbers();
        int n = row.filled().size();
        boolean hasLabel = !Words.letters(row.label()).isEmpty();
        if (row.sort() != Sort.NUMBERS) {
            return row.sort() != Sort.OTHER
                    || (row.isBracketed() && Words.areIn(String.join(" ", row.filled())))
                    || (n < 3 && !context.isAllThereIs())
                    || numbers.size() == 0;
        } else if (n < 4 && hasLabel && row.separator() != '[' && !context.isAllThereIs()) {
            return true;
        } else if (n < 3 && !Columns.fit(numbers)) {
            return context.settings().mayGuess();
        }
        boolean standsAsABoard = !context.settings().mayGuess()
                || (n >= 4 && !hasLabel && table.shape() != Shape.ONE_LIST)
                || (table.rows().size() > 3 && !hasLabel);
        return !standsAsABoard && 2L * numbers.countAbove(n) > n;
    }

    private static Found list(Row row, Table table, Context context) {
        Settings settings = context.after(row.label()).settings();
        requireNumbers(row);
        boolean hasBlankLines =
                table.shape() == Shape.ONE_LIST && table.rows().stream().skip(1).anyMatch(each -> each.gap() > 0);
        boolean hasBlankEdges = row.hasBlanks();
        if (settings.wantsPuzzle()
                && settings.mayGuess()
                && row.numbers().least() >= 0
                && (hasBlankEdges || hasBlankLines)) {
            throw Faults.at(row.line(), "the list has blank items; if they are empty rows, write -1 for each");
        }
        Found found = Columns.of(row.numbers(), row.line(), settings, "list");
        return row.isFromASheet() && row.filled().get(0).contains(",")
                ? found.assuming(
                        "read " + Faults.quote(row.filled().get(0)) + " as one number; ",
                        Candidate.notation("pairs"),
                        " reads it as a row and a column")
                : found;
    }

    /** A blank cell at the start of a row, in a column that other rows use, is a lost number. At the end it may be padding. */
    private static Found besideOthers(Found found, Row row, BitSet used) {
        if (row.isFromASheet() && !used.get(0, row.indent()).isEmpty() && used.length() == row.extent()) {
            throw Faults.atItem(row.line(), row.indent(), EMPTY_ITEM);
        }
        return used.get(row.extent()) && row.extent() < row.cells().size()
                ? found.assuming("took the blank cells at the end of line " + row.line()
                        + " as padding, which leaves n = " + found.size())
                : found;
    }

    /** Tabs may be doubled to line numbers up, but then all of them are. */
    private static void requireNumbers(Row row) {
        List<String> cells = row.cells().subList(row.indent(), row.extent());
        boolean isLinedUp = row.separator() == '\t'
                && IntStream.range(1, cells.size())
                        .allMatch(
                                i -> cells.get(i).isEmpty() || cells.get(i - 1).isEmpty());
        for (int i = 0; i < cells.size() && cells.size() != row.numbers().size(); i++) {
            String cell = cells.get(i);
            if (Cells.number(cell) == Cells.NO_NUMBER && !(cell.isEmpty() && isLinedUp)) {
                String expected =
                        Cells.looksLikeANumber(cell) ? "a whole number that is not too large for a board" : "a number";
                String fault = cell.isEmpty() ? EMPTY_ITEM : "found " + Faults.quote(cell) + "; expected " + expected;
                throw Faults.atItem(row.line(), i + 1, fault);
            }
        }
    }

    /** The reading in which each line's first number is n, or numbers the boards. */
    private static List<Candidate> withoutFirst(List<Row> lists, Table table, Context context) {
        Numbers top = lists.get(0).numbers();
        int n = top.size() - 1;
        if (n < 2
                || lists.get(0).isBracketed()
                || table.header().isPresent()
                || (!context.settings().mayGuess() && context.settings().size() == 0)) {
            return List.of();
        }
        List<Numbers> read = lists.stream()
                .map(Row::numbers)
                .filter(numbers -> numbers.size() > 0)
                .toList();
        boolean isSize = read.stream().allMatch(numbers -> numbers.get(0) == numbers.size() - 1);
        boolean isIndex = read.size() > 1
                && (top.get(0) / 2 == 0 || read.size() > 3)
                && IntStream.range(0, lists.size())
                        .allMatch(i -> lists.get(i)
                                .cells()
                                .get(lists.get(i).indent())
                                .equals(Integer.toString(top.get(0) + i)));
        boolean isSeriesHeader = table.shape() == Shape.ONE_LIST
                && top.get(0) == 0
                && table.first().cells().size() == 1
                && n <= 1 << 16;
        List<Numbers> rests = isSize || isIndex || isSeriesHeader
                ? read.stream().map(numbers -> numbers.slice(1, numbers.size())).toList()
                : List.of();
        long permutations = rests.stream().filter(Columns::arePermutation).count();
        if (4 * rests.stream().filter(Columns::fit).count() < 3L * read.size() - (read.size() > 2 ? 1 : 0)
                || (isSeriesHeader && permutations == 0)) {
            return List.of();
        }
        List<Item> items = lists.stream()
                .map(row -> Item.of(row.line(), () -> {
                    requireNumbers(row);
                    return Columns.of(
                            row.numbers().slice(1, row.numbers().size()), row.line(), context.settings(), "list");
                }))
                .toList();
        boolean isLikely = isIndex || (isSize && (2 * permutations >= read.size() || read.size() > 3));
        String condition = isSize ? "is n" : isIndex ? "numbers the boards" : "is a header";
        return List.of(new Candidate(
                isLikely ? Rank.LIKELY : Rank.POSSIBLE,
                "a list of " + n + ", if the first " + condition,
                Candidate.size(n),
                items));
    }

    private static boolean mayHaveZeros(Row row, Settings settings) {
        Numbers numbers = row.numbers();
        return settings.wantsPuzzle()
                && !settings.has(Name.BASE)
                && numbers.size() > 3
                && numbers.least() == 0
                && Columns.fit(numbers);
    }

    /** A puzzle as judges give it: each row's column from 1, with 0 for an empty row, and perhaps n in front. */
    static List<Candidate> readZeros(Table table, Context context) {
        List<Item> items = new ArrayList<>();
        for (Row row : lists(table)) {
            requireNumbers(row);
            items.addAll(
                    row.numbers().size() > 1 || context.isAllThereIs()
                            ? zeros(row, Rank.USUAL, context.settings()).items()
                            : List.of());
        }
        return Candidate.only(items);
    }

    private static Candidate zeros(Row row, Rank rank, Settings settings) {
        Numbers all = row.numbers();
        boolean isCounted =
                !row.isBracketed() && all.size() > 1 && all.get(0) == all.size() - 1 && settings.size() != all.size();
        Numbers numbers = isCounted ? all.slice(1, all.size()) : all;
        int n = numbers.size();
        numbers.requireWithin(0, n, "a column from 1 to " + n + ", or 0 for an empty row");
        Found found = Found.ofHeld(
                "zeros",
                1,
                settings.text(Name.BY).equals("columns"),
                Columns.partial(numbers.stream().map(column -> column - 1).toArray()));
        return Candidate.of(
                rank,
                "a list with 0 for an empty row",
                Candidate.notation("zeros"),
                row.line(),
                isCounted && settings.size() == 0
                        ? found.assuming("took the first number as n; ", Candidate.size(n + 1), " reads it as a row")
                        : found);
    }
}
