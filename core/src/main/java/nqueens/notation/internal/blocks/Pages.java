package nqueens.notation.internal.blocks;

import java.util.List;
import nqueens.notation.internal.blocks.Row.Sort;
import nqueens.notation.internal.blocks.Table.Shape;
import nqueens.notation.internal.lines.Faults;
import nqueens.notation.internal.lines.Settings;

/** Deals with a table that goes on past a page, in constant memory but for the numbers of one board. */
record Pages(Rows rows, Settings settings) {
    /** The next page gets so many of this one's rows, so that it has enough to show its shape. */
    private static final int OVERLAP = 4;

    Block finish(Table page, List<Row> taken) {
        if (page.shape() == Shape.GRID) {
            String fault = "the grid that begins here has over " + taken.size() + " rows of "
                    + Margins.width(page.rows()) + " squares; expected as many rows as columns";
            return new Block.Fault(page.line(), Faults.at(page.line(), fault), true);
        } else if (!page.hasBoardsInRows()) {
            return withTheRest(page);
        }
        int end = taken.size() - OVERLAP;
        rows.putBack(taken.subList(end, taken.size()));
        rows.putBack(taken.stream()
                .filter(row -> !row.isFiller())
                .limit(page.header().isPresent() ? 1 : 0)
                .toList());
        return Shapes.of(taken.subList(0, end), settings);
    }

    /** Only their numbers are kept. */
    private Table withTheRest(Table page) {
        Numbers numbers = page.numbers();
        Row last = page.rows().get(page.rows().size() - 1);
        boolean isWrapped = Shapes.shapeOf(last) != page.shape();
        Row stray = page.stray();
        for (Row next = rows.row(0); next != null && stray == null; next = rows.row(0)) {
            Row row = page.header()
                    .select(
                            next.separator() == '|'
                                    ? Margins.withoutOuterBars(List.of(next)).get(0)
                                    : next);
            boolean belongs = isWrapped ? row.sort() == Sort.NUMBERS : Shapes.shapeOf(row) == page.shape();
            boolean isBreak = row.gap() > last.gap() || row.sort() == Sort.WORDS || row.hasOwnLabel(last);
            if (isBreak && numbers.greatest() <= page.queens()) {
                break;
            }
            rows.take();
            stray = belongs || row.isFiller() ? null : row;
            numbers.addAll(row.numbers(), row.line());
            if (page.shape() == Shape.ONE_LIST && !page.header().isPresent()) {
                rows.takeLoneNumbers(numbers);
            }
        }
        Table whole = new Table(page.shape(), page.rows(), numbers.requireRoom(), page.header(), page.labels(), stray);
        if (stray != null) {
            rows.end();
        }
        return whole;
    }
}
