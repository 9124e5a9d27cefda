package nqueens.notation.internal.blocks;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqueens.BadInputException;
import nqueens.notation.internal.lines.Labels;
import nqueens.notation.internal.lines.Marks;
import nqueens.notation.internal.lines.Words;

/** A line, cut at its bars, tabs, semicolons, commas or spaces. Between any of those but spaces, a cell may be blank. */
public record Cells(char separator, List<String> all) {
    /** What {@link #number} gives for a cell that is none. */
    public static final int NO_NUMBER = Integer.MIN_VALUE;

    /** As programs and spreadsheets write one: 4, 4., 4.0, 4,0 or 4.0e+00. */
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d++(?:[.,]\\d*+)?+(?:[eE][-+]?\\d{1,3}+)?+");

    private static final List<String> SINGLES =
            IntStream.range(0, 128).mapToObj(Character::toString).toList();

    static Cells of(String line) {
        String text = line.contains("]") && Labels.BOXES.matcher(line).find()
                ? line.replace("] ", "]").replace("][", "|").replace('[', '|').replace(']', '|')
                : line.replace("[,", "["); // R labels its columns [,1]
        char separator = separatorOf(text);
        List<String> cells = new ArrayList<>();
        for (String field : separator == ' ' ? atSpaces(text) : atSeparators(text, separator)) {
            cells.add(
                    field.length() == 1 && field.charAt(0) > '"' ? single(field.charAt(0)) : unwrapped(field.strip()));
        }
        // One field may hold a whole row, as in "0 | . Q . ." or in a line that a tab indents.
        boolean holdsARow = separator != ' '
                && cells.stream().anyMatch(cell -> cell.contains(" ") && !Words.areIn(cell))
                && (separator == '|'
                        || separator == '\t'
                        || cells.stream().filter(cell -> !cell.isEmpty()).count() == 1);
        boolean isQuotedRow = separator == ',' && cells.size() == 1;
        return holdsARow || isQuotedRow
                ? new Cells(' ', atSpaces(String.join(" ", cells)))
                : new Cells(separator, cells);
    }

    /** A row of decimal commas has a few more of those than of its separator; a stray tab is far rarer. */
    private static char separatorOf(String text) {
        if (!Marks.hasAny(text, "|\t;,")) {
            return ' ';
        }
        int most = Math.max(count(text, ','), count(text, ';'));
        return text.contains("|") ? '|' : 2 * count(text, '\t') > most ? '\t' : 2 * count(text, ';') > most ? ';' : ',';
    }

    private static int count(String text, char separator) {
        return text.length() - text.replace(String.valueOf(separator), "").length();
    }

    private static List<String> atSeparators(String text, char separator) {
        if (text.indexOf('"') < 0) {
            return List.of(text.split(separator == '|' ? "\\|" : String.valueOf(separator), -1));
        }
        try {
            return CsvReader.builder()
                    .fieldSeparator(separator)
                    .allowExtraCharsAfterClosingQuote(true)
                    .ofSingleCsvRecord(text)
                    .getFields();
        } catch (CsvParseException tooMany) {
            throw new BadInputException("a line with quotes may have at most 16,384 cells");
        }
    }

    private static List<String> atSpaces(String text) {
        List<String> cells = new ArrayList<>();
        for (StringTokenizer rest = new StringTokenizer(text, " \t"); rest.hasMoreTokens(); ) {
            String cell = rest.nextToken();
            cells.add(cell.length() > 1 && cell.endsWith(",") ? cell.substring(0, cell.length() - 1) : cell);
        }
        return cells;
    }

    /** Without quotes, or Markdown's marks for bold and for code. */
    private static String unwrapped(String cell) {
        if (cell.length() > 4
                && cell.startsWith("**")
                && cell.endsWith("**")
                && !Marks.hasAny(cell.substring(2, 3), ".*_-")) {
            return cell.substring(2, cell.length() - 2);
        }
        int from = 0;
        int to = cell.length();
        while (from < to && (Marks.QUOTES + "`").indexOf(cell.charAt(from)) >= 0) {
            from++;
        }
        while (from < to && (Marks.QUOTES + "`").indexOf(cell.charAt(to - 1)) >= 0) {
            to--;
        }
        return cell.substring(from, to).strip();
    }

    /** A cell's whole number. Python's None, and JSON's null, are the -1 of an empty row. */
    public static int number(String cell) {
        if (cell.isEmpty() || (cell.length() == 1 && !Marks.isDigit(cell.charAt(0)))) {
            return NO_NUMBER;
        } else if (cell.length() < 10 && Marks.hasOnly(cell, Marks.DIGITS)) {
            return Integer.parseInt(cell);
        } else if (cell.equals("None") || cell.equals("null")) {
            return -1;
        }
        double value = NUMBER.matcher(cell).matches() ? Double.parseDouble(cell.replace(',', '.')) : Double.NaN;
        return value == (int) value ? (int) value : NO_NUMBER;
    }

    /** The two numbers of Prolog's 1/4 or 1-4; or else none. */
    static int[] pairIn(String cell) {
        int middle = Math.max(cell.indexOf('/'), cell.indexOf('-'));
        int[] pair = middle < 1
                ? new int[0]
                : new int[] {number(cell.substring(0, middle)), number(cell.substring(middle + 1))};
        return IntStream.of(pair).allMatch(number -> number >= 0) ? pair : new int[0];
    }

    /** A row's one cell, without the full stop that may end a sentence. */
    public static String digitsOf(Row row) {
        String cell = row.filled().get(0);
        return cell.endsWith(".") ? cell.substring(0, cell.length() - 1) : cell;
    }

    /** A cell of one character. They are shared, as a grid may have millions. */
    static String single(int character) {
        return character < SINGLES.size() ? SINGLES.get(character) : Character.toString(character);
    }

    /** Whether a cell is written as a number, even one that is too large or has a fraction. */
    public static boolean looksLikeANumber(String cell) {
        return NUMBER.matcher(cell).matches();
    }

    /** The number that a cell would have as a label, such as 3, "3:", "V3" or "c"; or -1. */
    static int asLabel(String cell) {
        int from = 0;
        while (from < cell.length() && !Marks.isDigit(cell.charAt(from))) {
            from++;
        }
        int to = from;
        while (to < cell.length() && Marks.isDigit(cell.charAt(to))) {
            to++;
        }
        if (from == to) {
            char letter = cell.isEmpty() ? ' ' : Character.toLowerCase(cell.charAt(0));
            return letter >= 'a' && letter <= 'z' && Marks.hasOnly(cell.substring(1), ":)") ? letter - 'a' + 1 : -1;
        }
        boolean isLabel = to - from < 10
                && Marks.hasOnly(cell.substring(to), ":.)]")
                && (from == 0 || Character.isLetter(cell.charAt(0)) || cell.startsWith("["));
        return isLabel ? Integer.parseInt(cell.substring(from, to)) : -1;
    }

    /** Whether labels count up from 0, 1 or a, or down to one of those. Going up, they may be just last digits. */
    static boolean areInOrder(int[] labels) {
        boolean countUp = labels.length > 0 && (labels[0] == 0 || labels[0] == 1);
        boolean countDown = labels.length > 0 && (labels[labels.length - 1] == 0 || labels[labels.length - 1] == 1);
        for (int i = 0; i < labels.length; i++) {
            countUp &= labels[i] == labels[0] + i || labels[i] == (labels[0] + i) % 10;
            countDown &= labels[i] == labels[0] - i;
        }
        return countUp || countDown;
    }
}
