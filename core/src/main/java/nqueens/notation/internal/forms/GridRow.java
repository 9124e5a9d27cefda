package nqueens.notation.internal.forms;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.notation.internal.text.Text;

/**
 * One row of a grid, with a character for each cell.
 *
 * @param left the number or letter in its first filled cell, as a label would count it, or -1
 * @param right the same for its last filled cell
 */
record GridRow(long line, Kind kind, String cells, int left, int right, boolean isDelimited) {
    static final char BLANK = ' ';
    static final int WIDEST = 8192;

    /** A number of several digits, or a word, in one cell. */
    private static final char LONG_ITEM = '?';

    private static final String BAR = "-_=+*#~:|\\u2500-\\u257f \\t";
    private static final Pattern BORDER =
            Pattern.compile("(?=[" + BAR + "]++$)(?=.*(?:[=+\\u2500-\\u257f]|\\| ?:?--|-- ?\\|)).*");
    private static final Pattern RULE = Pattern.compile("[| ]*+([-_*#~])(?:\\1|[| ])*+");
    private static final Pattern COMMENT =
            Pattern.compile("(?://|```|%|\\$|(?<= )#(?=[^#\\p{L}]{0,8}+(?![QqXxOo]++\\b)\\p{L}{2})).*");
    private static final Pattern BIT = Pattern.compile("([01])(?:[.,]0*+)?+(?:[eE]\\+?0++)?+");
    private static final Pattern LABEL = Pattern.compile("(\\d{1,4})[:).]?|([A-Za-z])[:)]?");
    private static final Pattern ROW_WORD = Pattern.compile("(?i)^\\s*+row ?(?=\\d)");
    private static final Pattern ONE_CELL_IN_BRACKETS = Pattern.compile("\\[ ++\\]");

    enum Kind {
        CELLS,
        /** One mark repeated, such as dashes. Its width tells whether it is a rule or a row. */
        RULE_OR_CELLS,
        BORDER,
        COLUMN_LABELS,
        OTHER
    }

    static GridRow parse(String text, long line) {
        if (BORDER.matcher(text).matches()) {
            return new GridRow(line, Kind.BORDER, "", -1, -1, false);
        }
        boolean mayHaveComment = text.chars().anyMatch(mark -> "/`%$#".indexOf(mark) >= 0);
        String bare = ROW_WORD.matcher(mayHaveComment ? COMMENT.matcher(text).replaceFirst("") : text)
                .replaceFirst("");
        bare = without(ONE_CELL_IN_BRACKETS.matcher(bare).replaceAll(" . "), Text.QUOTES, "");
        String unbracketed = without(bare, "[](){}", " ");
        String delimiter = delimiterOf(unbracketed);
        GridRow row = of(
                items(unbracketed, delimiter),
                line,
                bare.equals(unbracketed) && !delimiter.isEmpty() && !delimiter.equals("|"));
        return RULE.matcher(text).matches() ? row.as(Kind.RULE_OR_CELLS, row.cells) : row;
    }

    /** A row of decimal commas has a few more of those than of its delimiter; a stray tab is far rarer. */
    private static String delimiterOf(String text) {
        if (text.contains("|")) {
            return "|";
        }
        return Stream.of("\t", ";", ",")
                .filter(delimiter -> text.contains(delimiter)
                        && 2 * occurrences(text, delimiter) > Math.max(occurrences(text, ","), occurrences(text, ";")))
                .findFirst()
                .orElse("");
    }

    private static int occurrences(String text, String mark) {
        return text.length() - text.replace(mark, "").length();
    }

    private static String without(String text, String characters, String replacement) {
        String result = text;
        for (int i = 0; i < characters.length(); i++) {
            result = result.replace(characters.substring(i, i + 1), replacement);
        }
        return result;
    }

    /** Between delimiters a cell may be blank. Bars stand outside the cells too, and labels outside those. */
    private static List<String> items(String text, String delimiter) {
        List<String> items = new ArrayList<>();
        boolean isOneField = false;
        String[] fields =
                delimiter.isEmpty() ? new String[] {text} : text.split(delimiter.equals("|") ? "\\|" : delimiter, -1);
        for (int i = 0; i < fields.length; i++) {
            String field = fields[i].strip();
            boolean isOutside = delimiter.isEmpty() || (delimiter.equals("|") && (i == 0 || i == fields.length - 1));
            if (field.length() == 1
                    || (!field.isEmpty() && BIT.matcher(field).matches())
                    || (field.isEmpty() && !isOutside)) {
                items.add(field);
            } else {
                int before = items.size();
                for (StringTokenizer words = new StringTokenizer(field, " \t,;|"); words.hasMoreTokens(); ) {
                    items.add(words.nextToken());
                }
                isOneField |= items.size() > before + 1
                        || (field.length() > 2
                                && field.chars().allMatch(mark -> Marks.isKnown((char) mark))
                                && cell(field) == LONG_ITEM);
            }
        }
        // Blanks around a whole row in one field are its indent.
        return isOneField ? items.stream().filter(item -> !item.isEmpty()).toList() : items;
    }

    /** A row of these items. Each is a cell, a label, or a run of cells with nothing between them. */
    static GridRow of(List<String> items, long line, boolean isDelimited) {
        List<String> filled = items.stream().filter(item -> !item.isEmpty()).toList();
        StringBuilder cells = new StringBuilder();
        items.forEach(item -> cells.append(isRun(item, filled, items.size()) ? run(item) : String.valueOf(cell(item))));
        boolean hasEdges = filled.size() > 1 || items.size() > 2;
        int left =
                hasEdges && !filled.isEmpty() && !isRun(filled.get(0), filled, items.size()) ? rank(filled.get(0)) : -1;
        int right = filled.size() > 1 && !isRun(filled.get(filled.size() - 1), filled, items.size())
                ? rank(filled.get(filled.size() - 1))
                : -1;
        GridRow row = new GridRow(line, Kind.CELLS, cells.toString(), left, right, isDelimited);
        boolean mayBeCells = filled.size() < 3
                && !(items.size() == 3 && items.get(0).isEmpty())
                && filled.stream().allMatch(item -> Marks.isKnown(cell(item)));
        List<String> labels = filled.size() == 1 && filled.get(0).length() > 2
                ? List.of(filled.get(0).split(""))
                : mayBeCells ? List.of() : filled;
        if (labels.size() > 1
                && isSequence(labels.stream().mapToInt(GridRow::rank).toArray())) {
            return row.as(Kind.COLUMN_LABELS, row.cells.replace(" ", ""));
        }
        return row.looksLikeCells(filled.size()) && filled.stream().noneMatch(GridRow::isWord)
                ? row
                : row.as(Kind.OTHER, row.cells);
    }

    /** The one long item between a row's labels, or one of n items of length n. */
    private static boolean isRun(String item, List<String> filled, int items) {
        if (item.length() < 2 || (item.length() == 2 && Character.isSurrogate(item.charAt(0)))) {
            return false;
        } else if (filled.size() == 1) {
            return !item.matches("-1|\\d\\.\\d++([eE]\\+?\\d++)?")
                    && (items == 1 || item.length() > 3 || rank(item) < 0);
        }
        boolean isOneOfSeveral = filled.size() > 3 && item.length() == filled.size();
        boolean isBetweenLabels = filled.size() <= 3
                && item.length() > 2
                && filled.stream()
                                .filter(other -> rank(other) < 0 || other.length() > 2)
                                .count()
                        == 1;
        return (isOneOfSeveral || isBetweenLabels) && !BIT.matcher(item).matches() && !item.matches("(?i)true|false");
    }

    private static boolean isWord(String item) {
        return item.length() > 1
                && cell(item) == LONG_ITEM
                && item.chars()
                                .filter(letter -> Character.isLetter(letter) && !Marks.isKnown((char) letter))
                                .distinct()
                                .count()
                        > (item.length() < 4 ? 1 : 2);
    }

    private static String run(String item) {
        return item.codePoints()
                .mapToObj(mark -> String.valueOf(Marks.plain(mark)))
                .collect(Collectors.joining());
    }

    private static char cell(String item) {
        if (item.codePointCount(0, item.length()) <= 1) {
            return item.isEmpty() ? BLANK : Marks.plain(item.codePointAt(0));
        } else if (BIT.matcher(item).matches() || item.matches("([-_.])\\1\\1?")) {
            return item.charAt(0);
        }
        return item.matches("(?i)_?Q(\\d*+|_)")
                ? 'Q'
                : item.equalsIgnoreCase("true") ? '1' : item.equalsIgnoreCase("false") ? '0' : LONG_ITEM;
    }

    private static int rank(String item) {
        if (item.length() == 1 && !Character.isLetterOrDigit(item.charAt(0))) {
            return -1;
        }
        Matcher label = LABEL.matcher(item);
        if (!label.matches()) {
            return -1;
        }
        return label.group(1) != null
                ? Integer.parseInt(label.group(1))
                : Character.toLowerCase(item.charAt(0)) - 'a' + 1;
    }

    /** Whether labels count up from 0, 1 or a, or down to one of those. */
    static boolean isSequence(int[] ranks) {
        int first = ranks[0];
        int last = ranks[ranks.length - 1];
        return (Math.min(first, last) == 0 || Math.min(first, last) == 1)
                && IntStream.range(0, ranks.length).allMatch(i -> ranks[i] == first + (last > first ? i : -i));
    }

    /** Nearly all known marks, or nearly all blank, or any two marks; a list of columns is none of these. */
    private boolean looksLikeCells(int filled) {
        String marks = cells.strip();
        long unknown = marks.chars().filter(mark -> !Marks.isKnown((char) mark)).count();
        int labels = (left >= 0 && !Marks.isKnown(marks.charAt(0)) ? 1 : 0)
                + (right >= 0 && !Marks.isKnown(marks.charAt(marks.length() - 1)) ? 1 : 0);
        boolean areLabels = unknown == labels && (labels < 2 || left == right) && cells.length() > labels;
        boolean isSparse = 2 * cells.replace(" ", "").length() < cells.length()
                && marks.indexOf(LONG_ITEM) < 0
                && filled <= 2 + cells.length() / 8;

        return !cells.isEmpty()
                && cells.length() <= WIDEST * 2
                && (areLabels || 4 * unknown <= cells.length() || isSparse || hasTwoMarks(labels));
    }

    private boolean hasTwoMarks(int labels) {
        String marks = cells.strip();
        return cells.length() > 3
                && marks.chars().distinct().count() <= 2 + labels
                && !marks.matches("\\d++")
                && marks.indexOf(LONG_ITEM) < 0;
    }

    GridRow as(Kind kind, String cells) {
        return new GridRow(line, kind, cells, left, right, isDelimited);
    }

    GridRow with(String cells) {
        return as(kind, cells);
    }

    boolean isBlank() {
        return cells.isBlank();
    }
}
