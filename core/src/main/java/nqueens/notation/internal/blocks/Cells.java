package nqueens.notation.internal.blocks;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqueens.BadInputException;
import nqueens.notation.internal.lines.DataFinder;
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
        String text = line.contains("]") && DataFinder.BOXES.matcher(line).find()
                ? line.replace("] ", "]").replace("][", "|").replace('[', '|').replace(']', '|')
                : line.replace("[,", "["); // R labels its columns [,1]
        char separator = separatorOf(text);
        List<String> cells =
                separator != ' ' && text.contains("\"") ? cutQuoted(text, separator) : cut(text, separator);
        return separator != ' ' && holdARow(cells, text, separator)
                ? new Cells(' ', cut(String.join(" ", cells).replace('\t', ' '), ' '))
                : new Cells(separator, cells);
    }

    /** One cell may hold a whole row: if it is quoted, or as in "0 | . Q . .", or in a line that a tab indents. */
    private static boolean holdARow(List<String> cells, String text, char separator) {
        boolean hasSpacedCell =
                text.contains(" ") && cells.stream().anyMatch(cell -> cell.contains(" ") && !Words.areIn(cell));
        if (!hasSpacedCell) {
            return separator == ',' && cells.size() == 1;
        }
        return separator == '|' || separator == '\t' || Collections.frequency(cells, "") == cells.size() - 1;
    }

    /** A row of decimal commas has a few more of those than of its separator; a stray tab is far rarer. */
    private static char separatorOf(String text) {
        int tabs = 0;
        int semicolons = 0;
        int commas = 0;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next == '|') {
                return '|';
            }
            tabs += next == '\t' ? 1 : 0;
            semicolons += next == ';' ? 1 : 0;
            commas += next == ',' ? 1 : 0;
        }
        int most = Math.max(commas, semicolons);
        return 2 * tabs > most ? '\t' : 2 * semicolons > most ? ';' : commas > 0 ? ',' : ' ';
    }

    /** A CSV reader takes far longer to start than a line takes to cut, so it gets only lines with quotes. */
    private static List<String> cutQuoted(String text, char separator) {
        try {
            CsvRecord record = CsvReader.builder()
                    .fieldSeparator(separator)
                    .allowExtraCharsAfterClosingQuote(true)
                    .ofSingleCsvRecord(text);
            return record.getFields().stream().map(Cells::unwrapped).toList();
        } catch (CsvParseException tooMany) {
            throw new BadInputException("a line with quotes may have at most 16,384 cells");
        }
    }

    private static List<String> cut(String text, char separator) {
        List<String> cells = new ArrayList<>(text.length() / 2 + 1);
        for (int start = 0, end = 0; start <= text.length(); start = ++end) {
            while (end < text.length() && text.charAt(end) != separator) {
                end++;
            }
            if (end == start + 1 && text.charAt(start) > '\'') {
                cells.add(single(text.charAt(start)));
            } else if (end > start || separator != ' ') {
                boolean endsInAComma = separator == ' ' && end > start + 1 && text.charAt(end - 1) == ',';
                cells.add(unwrapped(text.substring(start, endsInAComma ? end - 1 : end)));
            }
        }
        return cells;
    }

    /** Without spaces, quotes, or Markdown's marks for bold and for code. */
    private static String unwrapped(String field) {
        String cell = field.strip();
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
        return to == from + 1 && cell.charAt(from) != ' '
                ? single(cell.charAt(from))
                : cell.substring(from, to).strip();
    }

    /** A cell's whole number. Python's None, and JSON's null, are the -1 of an empty row. */
    public static int number(String cell) {
        char first = cell.isEmpty() ? ' ' : cell.charAt(0);
        if (cell.length() < 2) {
            return Marks.isDigit(first) ? first - '0' : NO_NUMBER;
        } else if (!Marks.isDigit(first) && first != '-' && first != '+') {
            return cell.equals("None") || cell.equals("null") ? -1 : NO_NUMBER;
        } else if (cell.length() < 10 && Marks.hasOnly(cell, Marks.DIGITS)) {
            return Integer.parseInt(cell);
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

    static List<String> singles(String run) {
        List<String> cells = new ArrayList<>(run.length());
        for (int i = 0; i < run.length(); i = run.offsetByCodePoints(i, 1)) {
            cells.add(single(run.codePointAt(i)));
        }
        return cells;
    }

    /** A cell of one character. They are shared, as a grid may have millions. */
    private static String single(int character) {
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
