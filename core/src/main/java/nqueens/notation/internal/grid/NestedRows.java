package nqueens.notation.internal.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.notation.internal.text.Text;
import org.jspecify.annotations.Nullable;

/** The rows of a grid inside one pair of brackets: nested lists, quoted strings, or rows that end in ; or |. */
public final class NestedRows {
    private static final Pattern ITEM = Pattern.compile("[^\\s,;|\\[\\](){}" + Text.QUOTES + "]++");

    private static final Pattern COMMENT = Pattern.compile("%|//|# ++\\p{L}{2}");

    /** A bracket that holds the whole grid: it opens on another, on a quoted row, or on a row that ends within it. */
    private static final Pattern OUTER_BRACKET = Pattern.compile(String.format(
            Locale.ROOT,
            "[ \\t]*+(?=[\\[({](?:\\s*+[\\[({|]|\\s*+[%1$s][^%1$s]{2}|[^\\])}\\n]*?[;\\n]))",
            Text.QUOTES));

    private final List<GridRow> rows = new ArrayList<>();

    private boolean isQuoted;

    /** Its items are whole rows, as Java prints a list of strings. A bracket inside another then holds a whole grid. */
    private boolean hasRuns;

    private final List<Item> items = new ArrayList<>();
    private final Text text;

    private NestedRows(Text text) {
        this.text = text;
    }

    /** Whether such a bracket comes next. If so, it passes the spaces before it. */
    public static boolean beginAt(Text text) {
        return text.skip(OUTER_BRACKET) || (text.place().column() > 1 && text.isAtAny("[({"));
    }

    public List<GridRow> squares() {
        return GridMargins.withoutLabelsAndRules(rows, false);
    }

    /** Whether its rows were strings, as LeetCode writes them. */
    public boolean isQuoted() {
        return isQuoted;
    }

    /** The rows within the bracket that opens here, unless it holds something else. */
    public static @Nullable NestedRows read(Text text) {
        NestedRows nested = new NestedRows(text);
        return text.takeAny("[({") && nested.readRows() ? nested : null;
    }

    private boolean readRows() {
        for (int depth = 1; depth > 0; ) {
            boolean endsRow = false;
            if (text.isAtAny("[({])}")) {
                depth += text.isAtAny("[({") ? 1 : -1;
                endsRow = text.next() != Text.END;
            } else if (text.takeAny(Text.QUOTES)) {
                items.add(new Item(quoted()));
                endsRow = items.get(items.size() - 1).length() > 1;
                isQuoted |= endsRow;
            } else if (text.isAtAny(";|\n")) {
                endsRow = text.next() != '\n' || depth == 1; // deeper, a row may be wrapped
            } else if (text.peek() == Text.END && rows.size() > 1) {
                throw text.unexpected("the grid's closing bracket");
            } else if (!text.takeAny(" \t,") && !takeItem()) {
                return false;
            }
            if (depth > 2
                    || ((isQuoted || hasRuns) && depth > 1)
                    || items.size() > GridRow.WIDEST
                    || rows.size() > GridRow.WIDEST
                    || (endsRow && !endRow())) {
                return false;
            }
        }
        return !rows.isEmpty();
    }

    private boolean takeItem() {
        if (text.isAtAny("%/#") && text.isAt(COMMENT)) {
            text.skipToLineEnd();
            return true;
        }
        Matcher word = text.take(ITEM);
        if (word == null) {
            return false;
        }
        Item item = new Item(word.group());
        items.add(item);
        hasRuns |= item.length() > 3
                && Marks.areKnown(item.text())
                && item.asCell() == Marks.LONG_ITEM
                && !Text.isDigit(item.text().charAt(0));
        boolean areColumns = items.size() == 3 && !hasRuns && row().cells().matches("[2-9" + Marks.LONG_ITEM + "]++");
        return !areColumns;
    }

    private String quoted() {
        StringBuilder content = new StringBuilder();
        while (!text.isAtLineEnd() && !text.takeAny(Text.QUOTES) && content.length() <= GridRow.WIDEST) {
            content.append(text.peek() == ' ' ? '.' : (char) text.peek());
            text.next();
        }
        return content.isEmpty() ? "." : content.toString();
    }

    private boolean endRow() {
        if (items.isEmpty()) {
            return true;
        }
        GridRow row = row();
        items.clear();
        return rows.add(row) && row.kind() == GridRow.Kind.CELLS;
    }

    private GridRow row() {
        return GridRow.of(new Fields(items, false), text.line());
    }
}
