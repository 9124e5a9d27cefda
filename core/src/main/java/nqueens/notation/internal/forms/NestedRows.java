package nqueens.notation.internal.forms;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.notation.internal.text.Text;
import org.jspecify.annotations.Nullable;

/** The rows of a grid inside one pair of brackets: nested lists, quoted strings, or rows that end in ; or |. */
final class NestedRows {
    private static final Pattern ITEM = Pattern.compile("[^\\s,;|\\[\\](){}" + Text.QUOTES + "]++");

    private static final Pattern COMMENT = Pattern.compile("%|//|# ++\\p{L}{2}");

    final List<GridRow> rows = new ArrayList<>();

    /** Its rows were strings, as LeetCode writes them. */
    boolean isQuoted;

    private final List<String> items = new ArrayList<>();
    private final Text text;

    private NestedRows(Text text) {
        this.text = text;
    }

    /** The rows within the bracket that opens here, unless it holds something else. */
    static @Nullable NestedRows read(Text text) {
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
                items.add(quoted());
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
                    || (isQuoted && depth > 1)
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
        Matcher item = text.take(ITEM);
        return item != null
                && items.add(item.group())
                && !(items.size() == 3 && GridRow.of(items, 0, false).cells().matches("[2-9?]++"));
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
        GridRow row = GridRow.of(items, text.line(), false);
        items.clear();
        return rows.add(row) && row.kind() == GridRow.Kind.CELLS;
    }
}
