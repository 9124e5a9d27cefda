package nqueens.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the rows of a grid in its lines: it drops borders, and takes nested lists and quoted rows apart. */
final class GridRows {
    private static final int DEEPEST = 4;
    private static final Pattern WRAPPER = Pattern.compile("^\\s*+(?:(?:np|numpy)\\.)?(?:array|matrix|tensor)(?=\\()");
    private static final Pattern TYPE = Pattern.compile("dtype=[\\w.]*+");
    private static final Pattern ONE_CELL_IN_BRACKETS = Pattern.compile("^\\s*+\\[.\\] ?\\[.\\]");

    private final List<Line> rows = new ArrayList<>();
    private final StringBuilder row = new StringBuilder();
    private int depth;
    private boolean quotedRows;

    private GridRows() {}

    /** Lines that hold one row each, and whether they were quoted strings, as LeetCode writes them. */
    record Found(List<Line> rows, boolean quoted) {}

    static boolean isBracketed(Line line) {
        String start = WRAPPER.matcher(line.start()).replaceFirst("");
        return !start.isEmpty() && "[({".indexOf(start.charAt(0)) >= 0;
    }

    static Found of(List<Line> lines) {
        GridRows grid = new GridRows();
        boolean nested = isBracketed(lines.get(0));
        for (Line line : lines) {
            if (ONE_CELL_IN_BRACKETS.matcher(line.text()).find()) {
                grid.rows.add(line.with(line.text().replace("[ ]", "[.]").replaceAll("[\\[\\]]", " ")));
            } else if (nested) {
                grid.unnest(line);
            } else if (!isBorder(line.text())) {
                grid.rows.add(line);
            }
        }
        if (grid.depth > 0) {
            throw lines.get(lines.size() - 1).error("the text ends inside a bracket; expected it to be closed");
        }
        return new Found(grid.rows, grid.quotedRows);
    }

    /** A rule such as {@code +---+---+}. Dashes alone may be empty squares, so they are judged later, by their width. */
    static boolean isBorder(String text) {
        boolean marked = text.contains("|--") || text.contains("|:-") || text.contains("| ---");
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            boolean mark = character == '+' || character == '=' || (character >= '\u2500' && character <= '\u257f');
            if (!mark && "-|: \t".indexOf(character) < 0) {
                return false;
            }
            marked |= mark;
        }
        return marked;
    }

    private void unnest(Line line) {
        String text =
                TYPE.matcher(WRAPPER.matcher(line.text()).replaceFirst("")).replaceFirst("");
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if ("[({".indexOf(next) >= 0) {
                endRow(line);
                if (++depth > DEEPEST) {
                    throw line.error("found brackets more than " + DEEPEST + " deep; expected a grid");
                }
            } else if ("])}".indexOf(next) >= 0) {
                endRow(line);
                if (--depth < 0) {
                    throw line.error("found '" + next + "' with no bracket open");
                }
            } else if (next == '"' || next == '\'') {
                at = quoted(line, text, at);
            } else if (next == ';') {
                endRow(line);
            } else {
                row.append(next == ',' || next == '\t' ? ' ' : next);
            }
        }
        if (depth < 2) { // deeper, a row may be wrapped or spread over lines
            endRow(line);
        }
        row.append(' ');
    }

    /** A quoted character is a cell, and a longer string a row. Returns where the quote closes. */
    private int quoted(Line line, String text, int open) {
        int close = text.indexOf(text.charAt(open), open + 1);
        if (close < 0) {
            throw line.error("found a quote that is not closed");
        }
        String content = text.substring(open + 1, close);
        row.append(' ').append(content.isBlank() ? "." : content).append(' ');
        if (content.length() > 1) {
            quotedRows = true;
            endRow(line);
        }
        return close;
    }

    private void endRow(Line line) {
        if (!row.toString().isBlank()) {
            if (rows.size() > Source.HEAD_LINES) {
                throw line.error("the grid goes on past " + Source.HEAD_LINES + " rows, the most that is read");
            }
            rows.add(line.with(row.toString()));
        }
        row.setLength(0);
    }
}
