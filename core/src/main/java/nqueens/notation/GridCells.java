package nqueens.notation;

import java.util.ArrayList;
import java.util.List;

/** Turns the rows of a grid into a square of one character a cell: no separators, labels or spreadsheet padding. */
final class GridCells {
    /** A cell with nothing in it. */
    static final char BLANK = ' ';

    private static final List<Character> DELIMITERS = List.of('|', '\t', ';', ',');
    private static final int WIDEST = 8192;

    /** A row and its items: cells, labels, or a run of cells with nothing between them. */
    private record Row(Line line, List<String> items) {
        boolean isBlank() {
            return items.stream().allMatch(String::isEmpty);
        }
    }

    private final List<Row> rows = new ArrayList<>();
    /** The delimiter, or a space if there is none. */
    final char delimiter;

    GridCells(List<Line> lines) {
        delimiter = delimiterOf(lines);
        for (Line line : lines) {
            rows.add(new Row(line, items(line, delimiter)));
        }
    }

    /** The rows, with a character for each cell. They may still be ragged. */
    List<Line> cells() {
        dropColumnLabels();
        dropRowLabels();
        List<Line> cells = new ArrayList<>();
        for (Row row : rows) {
            cells.add(row.line.with(cellsOf(row)));
        }
        return GridPadding.remove(cells);
    }

    private static char delimiterOf(List<Line> lines) {
        for (char delimiter : DELIMITERS) {
            long using = lines.stream()
                    .filter(line ->
                            (delimiter == '\t' ? line.text() : line.text().strip()).indexOf(delimiter) >= 0)
                    .count();
            if (2 * using
                    > lines.stream()
                            .filter(line -> !line.start().matches("-++|_++"))
                            .count()) {
                return delimiter;
            }
        }
        return ' ';
    }

    private static List<String> items(Line line, char delimiter) {
        String text = line.text().replace("\"", "").replace("'", "");
        if (text.indexOf(delimiter) < 0 || delimiter == ' ') {
            return words(line, text.replaceAll("[|;,]", " "));
        }
        List<String> items = new ArrayList<>();
        String[] fields = text.split(delimiter == '|' ? "\\|" : String.valueOf(delimiter), WIDEST + 1);
        for (int i = 0; i < fields.length; i++) {
            List<String> words = words(line, fields[i].replaceAll("[;,]\\s*+$", ""));
            boolean outsideBars = delimiter == '|' && (i == 0 || i == fields.length - 1);
            items.addAll(words.isEmpty() && !outsideBars ? List.of("") : words);
            requireNarrow(line, items.size());
        }
        return items;
    }

    private static List<String> words(Line line, String text) {
        List<String> words = new ArrayList<>();
        for (String word : text.isBlank() ? new String[0] : text.strip().split("\\s++", WIDEST + 1)) {
            words.add(word.length() == 1 ? word.intern() : word);
        }
        requireNarrow(line, words.size());
        return words;
    }

    private static void requireNarrow(Line line, int cells) {
        if (cells > WIDEST) {
            throw line.error("the row goes on past " + WIDEST + " cells, the most that is read");
        }
    }

    private static String cellsOf(Row row) {
        StringBuilder cells = new StringBuilder();
        for (String item : row.items) {
            boolean decimal =
                    item.length() > 1 && row.items.size() > 1 && item.matches("[01](\\.\\d*+)?([eE][+]?0++)?");
            Integer whole = decimal ? Cursor.wholeValue(item) : null;
            if (item.length() > 1
                    && whole == null
                    && row.items.stream().filter(i -> !i.isEmpty()).count() > 1) {
                throw row.line.errorAt(
                        cells.length() + 1, "found " + Line.quote(item) + "; expected " + GridReader.CELLS);
            }
            cells.append(whole != null ? whole.toString() : item.isEmpty() ? String.valueOf(BLANK) : item);
        }
        return cells.toString();
    }

    private void dropColumnLabels() {
        for (int end = 0; end < 2; end++) {
            List<Row> filled = filledRows();
            if (filled.size() > 1) {
                Row edge = filled.get(end == 0 ? 0 : filled.size() - 1);
                List<String> labels =
                        edge.items.stream().filter(item -> !item.isEmpty()).toList();
                // Up to two labels, as in "0 1", could be cells: then only a row too many gives them away.
                if (isSequence(labels)
                        && (labels.size() > 2 || !isNumber(labels.get(0)) || isOneRowTooMany(labels, filled))) {
                    rows.remove(end == 0 ? rows.indexOf(edge) : rows.lastIndexOf(edge));
                }
            }
        }
    }

    private static boolean isOneRowTooMany(List<String> labels, List<Row> filled) {
        boolean loneQueens = labels.size() == 1 && filled.stream().allMatch(row -> row.items.contains(""));
        return filled.size() == labels.size() + 1 && !loneQueens;
    }

    private void dropRowLabels() {
        for (int end = 0; end < 2; end++) {
            List<Row> filled = filledRows();
            List<String> labels = new ArrayList<>();
            boolean tooWide = true;
            for (Row row : filled) {
                labels.add(row.items.get(labelIndex(row, end == 0)).replaceFirst("[:)]$", ""));
                tooWide &= String.join("", row.items).length() > filled.size();
            }
            if (isSequence(labels)
                    && (labels.size() > 2 || tooWide)
                    && (labels.size() > 1 || isNumber(labels.get(0)))) {
                for (Row row : filled) {
                    row.items.remove(labelIndex(row, end == 0));
                }
            }
        }
    }

    private static int labelIndex(Row row, boolean first) {
        int index = first ? 0 : row.items.size() - 1;
        while (row.items.get(index).isEmpty()) {
            index += first ? 1 : -1;
        }
        return index;
    }

    private List<Row> filledRows() {
        return rows.stream().filter(row -> !row.isBlank()).toList();
    }

    /** Whether labels count up from 0, 1 or a, or down to one of those. */
    private static boolean isSequence(List<String> labels) {
        int count = labels.size();
        if (count == 0) {
            return false;
        }
        int first = rank(labels.get(0));
        int last = rank(labels.get(count - 1));
        int step = last >= first ? 1 : -1;
        for (int i = 0; i < count; i++) {
            if (rank(labels.get(i)) != first + step * i) {
                return false;
            }
        }
        return Math.min(first, last) == 0 || Math.min(first, last) == 1;
    }

    private static int rank(String label) {
        if (isNumber(label)) {
            return Integer.parseInt(label);
        }
        char letter = label.length() == 1 ? Character.toLowerCase(label.charAt(0)) : ' ';
        return letter >= 'a' && letter <= 'z' ? letter - 'a' + 1 : Integer.MIN_VALUE / 2;
    }

    private static boolean isNumber(String item) {
        return item.matches("0|[1-9]\\d{0,4}");
    }
}
