package nqueens.notation.internal.grid;

import java.util.ArrayList;
import java.util.List;
import nqueens.notation.internal.grid.GridMargins.Side;
import nqueens.notation.internal.grid.GridRow.Kind;
import nqueens.notation.internal.text.Comments;
import nqueens.notation.internal.text.Place;
import nqueens.notation.internal.text.Text;

/** The lines of one grid that is drawn a row to a line, from its top border to the labels below it. */
public final class GridLines {
    private static final int LONGEST_LINE = 1 << 16;

    /** Labels on both sides make a row so much wider than the board. */
    private static final int LABELS = 2;

    private final Text text;
    private final List<GridRow> rows = new ArrayList<>();
    private boolean hasColumnLabels;
    private int filled;
    private int width;

    /** The borders since the last row, and whether any stood between two rows. */
    private int borders;

    private boolean isBoxed;

    private GridLines(Text text) {
        this.text = text;
    }

    /** Reads on until the rows make a square and no more of their kind follow, or until a line is no part of a grid. */
    public static GridLines read(Text text) {
        GridLines lines = new GridLines(text);
        Place end = text.place();
        while (lines.rows.size() <= 2 * GridRow.WIDEST) {
            long lastLine = text.line();
            text.skipBlankLines();
            boolean isApart = text.line() > lastLine + 1;
            GridRow row = lines.peekRow();
            if ((isApart || !lines.goesOnWith(row)) && lines.isWhole()) {
                text.returnTo(end);
                lines.skipFooter();
                return lines;
            } else if (row.kind() == Kind.OTHER && !lines.rows.isEmpty() && Comments.skipOne(text)) {
                continue;
            } else if (lines.endsBefore(row, isApart)) {
                break;
            }
            lines.add(row);
            text.skipToLineEnd();
            end = text.place();
        }
        text.returnTo(end);
        return lines;
    }

    private GridRow peekRow() {
        String line = text.peekLine(LONGEST_LINE);
        return GridRow.parse(line.length() < LONGEST_LINE ? line : "", text.line());
    }

    /** Whether a row like the last comes next, or, in a boxed grid, after this border. */
    private boolean goesOnWith(GridRow next) {
        if (!isBoxed || borders > 0 || next.kind() != Kind.BORDER) {
            boolean mayBeBelowARule = next.kind() == Kind.RULE_OR_CELLS
                    && filled > 0
                    && rows.get(0).kind() == Kind.RULE_OR_CELLS;
            return next.width() == width && (next.isFilled() || (mayBeBelowARule && filled < width));
        }
        Place border = text.place();
        text.skipLine();
        boolean hasBars = text.peekLine(LONGEST_LINE).contains("|");
        GridRow after = peekRow();
        text.returnTo(border);
        return hasBars && after.isFilled() && after.width() == width;
    }

    /** The counts come first, as taking the margins away after every line would make the time quadratic. */
    private boolean isWhole() {
        boolean hasRowsEnough = filled == 0
                ? rows.size() == width
                : filled <= width + LABELS && rows.size() >= width - LABELS && rows.size() <= 2 * width + LABELS;
        return hasRowsEnough && GridMargins.isSquare(squares());
    }

    private boolean endsBefore(GridRow row, boolean isApart) {
        return row.kind() == Kind.OTHER
                || (isApart && filled > 0 && filled >= width)
                || (row.kind() == Kind.COLUMN_LABELS && hasColumnLabels && filled == 0);
    }

    private void add(GridRow row) {
        hasColumnLabels |= row.kind() == Kind.COLUMN_LABELS;
        isBoxed |= row.isFilled() && filled > 0 && borders > 0;
        borders = row.kind() == Kind.BORDER ? borders + 1 : 0;
        if (row.kind() == Kind.CELLS || row.kind() == Kind.RULE_OR_CELLS) {
            rows.add(row);
            // A rule gives the width only until a filled row does.
            width = filled == 0 ? row.width() : row.isFilled() ? Math.max(width, row.width()) : width;
            filled += row.isFilled() ? 1 : 0;
        }
    }

    /** Passes the borders, and one line of column labels, below the grid. */
    private void skipFooter() {
        int n = squares().size();
        for (boolean labelsMayCome = true; ; text.skipToLineEnd()) {
            Place end = text.place();
            text.skipBlankLines();
            GridRow row = peekRow();
            boolean isRule = row.kind() == Kind.BORDER || (row.kind() == Kind.RULE_OR_CELLS && row.width() != n);
            boolean isOurTinyLabels = row.cells().matches("0|1|01|12") && hasLabelsOnTheRight();
            if (labelsMayCome
                    && row.width() == n
                    && text.peek() != '['
                    && (row.kind() == Kind.COLUMN_LABELS || isOurTinyLabels)) {
                labelsMayCome = false;
                hasColumnLabels = true;
            } else if (filled == n && row.isFromASheet() && row.cells().isBlank() && text.line() == end.line() + 1) {
                text.skipToLineEnd(); // a sheet's one blank row between two whole boards
                return;
            } else if (!isRule) {
                text.returnTo(end);
                return;
            }
        }
    }

    /** The rows, without their labels and the rules between them. */
    public List<GridRow> squares() {
        return GridMargins.withoutLabelsAndRules(rows, hasColumnLabels);
    }

    /** Whether it is labelled below and on the right, as {@code queens} prints a board. */
    public boolean isLabelledAsOurs() {
        return hasColumnLabels && hasLabelsOnTheRight();
    }

    private boolean hasLabelsOnTheRight() {
        return GridMargins.hasLabels(rows, Side.RIGHT, hasColumnLabels);
    }
}
