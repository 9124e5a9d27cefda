package nqueens.notation;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a line looks like, before any reader has it: a title, a row of a grid. */
final class Shapes {
    static final String SEPARATORS = " \t,;|\"'[](){}";
    private static final Pattern WORD = Pattern.compile("\\p{L}{2,}+");
    private static final Pattern NUMBER = Pattern.compile("\\d++");
    private static final Pattern EDGE_LABELS =
            Pattern.compile("^[\\s\"|]*+\\d++[:)]?(?=[\\s\",;|])|(?<=[\\s,;|])\\d++[\\s|]*+$");
    private static final Pattern DECIMAL =
            Pattern.compile("(?<=\\d)(?:\\.0*+(?:[eE]\\+?0++)?|[eE]\\+?0++)(?=[\\s,;\\])\"]|$)");
    private static final Pattern WRAPPER = Pattern.compile("\\b(?:np|numpy|array|matrix|tensor)[.(]|dtype=[\\w.]*+");

    private Shapes() {}

    /** Whether a line holds only separators, as a spreadsheet's empty row does. */
    static boolean isEmptyRow(Line line) {
        return line.text().chars().allMatch(character -> " \t,;\"".indexOf(character) >= 0);
    }

    /** Whether a line is words and no board. A line of several numbers with a stray word is a faulty board. */
    static boolean isTitle(Line line) {
        String text = WRAPPER.matcher(line.start()).replaceAll("").replaceAll("^[\"',;\\s]++", "");
        if (text.isEmpty() || text.startsWith("[") || text.startsWith("(") || SquaresReader.recognises(text)) {
            return false;
        }
        if (FenReader.recognises(text) && text.matches("[\\dQq/]++(\\s.*)?")) {
            return false;
        }
        Matcher word = WORD.matcher(text);
        while (word.find()) {
            if (!word.group().matches("[QqXx]++")) {
                String before = text.substring(0, word.start());
                return NUMBER.matcher(before).results().count() < 2
                        && (cells(before) < 2 || before.matches("[-*=#_ ]* "));
            }
        }
        return false;
    }

    /** Whether lines are a grid: mostly rows of two or more cells, or one line that no list could be. */
    static boolean isGrid(List<Line> lines) {
        List<Line> filled = lines.stream()
                .filter(line -> !isEmptyRow(line) && !GridRows.isBorder(line.text()))
                .toList();
        if (filled.isEmpty()) {
            return lines.size() > 1;
        }
        boolean nested = GridRows.isBracketed(filled.get(0));
        StringBuilder opening = new StringBuilder();
        int rows = 0;
        for (Line line : filled) {
            String text = DECIMAL.matcher(WRAPPER.matcher(line.start()).replaceAll(""))
                    .replaceAll("");
            opening.append(opening.length() < 300 ? text : "");
            int cells = Math.max(cells(text), cellsBetweenLabels(text));
            boolean blankCells = (cells == 1 && text.matches(".*([,;|] *+[,;|]|^[,;|]).*"))
                    || line.text().contains("\t\t");
            rows += text.contains("-1") || !(cells > 1 || (blankCells && cells > 0) || hasSymbols(text)) ? 0 : 1;
        }
        String start = opening.toString();
        if (nested && cells(start) > 0 && !start.contains("-1")) {
            return hasSymbols(start)
                    || start.matches("(?s).*([\\])}][\\s,]*+[\\[({]|\\d[ ,]++\\d *+;).*")
                    || (filled.size() > 1 && rows > 1);
        }
        return lines.size() == 1 ? hasSymbols(start) : (2 * rows >= filled.size() && rows > 0);
    }

    /** As {@link #cells}, once a number at either end is taken for a label. */
    static int cellsBetweenLabels(String text) {
        return cells(EDGE_LABELS.matcher(text).replaceAll(""));
    }

    /** Whether most of a text is cells that no number has. */
    static boolean hasSymbols(String text) {
        long symbols = text.chars()
                .filter(character -> GridReader.isCell(character) && !Cursor.isDigit(character))
                .count();
        String unlabelled = EDGE_LABELS.matcher(text).replaceAll("");
        return symbols > 0 && !unlabelled.matches("(?s).*([2-9]|-1|\\d\\.\\d).*");
    }

    /** How many cells a text has, or -1 if it has anything but cells and separators. */
    static int cells(String text) {
        int cells = 0;
        for (int i = 0; i < text.length(); i++) {
            if (GridReader.isCell(text.charAt(i))) {
                cells++;
            } else if (SEPARATORS.indexOf(text.charAt(i)) < 0) {
                return -1;
            }
        }
        return cells;
    }
}
