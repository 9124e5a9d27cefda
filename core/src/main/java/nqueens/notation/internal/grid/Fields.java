package nqueens.notation.internal.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import nqueens.notation.internal.text.Text;

/**
 * A line of a grid, cut into items at its bars, tabs, semicolons, commas or spaces.
 *
 * @param isFromASheet whether it is written as a spreadsheet saves a row
 */
record Fields(List<Item> items, boolean isFromASheet) {
    /** A # is a mark too, so it opens a comment only before a word. */
    private static final Pattern COMMENT =
            Pattern.compile("(?://|```|%|\\$|(?<= )#(?=[^#\\p{L}]{0,8}+(?![QqXxOo]++\\b)\\p{L}{2})).*");

    private static final Pattern THE_WORD_ROW = Pattern.compile("(?i)^\\s*+row ?(?=\\d)");
    private static final Pattern EMPTY_BOX = Pattern.compile("\\[ ++\\]");
    private static final Pattern QUOTE = Pattern.compile("[" + Text.QUOTES + "]");
    private static final Pattern BRACKET = Pattern.compile("[\\[\\](){}]");
    private static final char SPACES = ' ';

    static String withoutComment(String line) {
        return Marks.haveAny(line, "/`%$#") ? COMMENT.matcher(line).replaceFirst("") : line;
    }

    static Fields of(String line) {
        String text = THE_WORD_ROW.matcher(line).replaceFirst("");
        text = QUOTE.matcher(EMPTY_BOX.matcher(text).replaceAll(" . ")).replaceAll("");
        String unbracketed = BRACKET.matcher(text).replaceAll(" ");
        char delimiter = delimiterOf(unbracketed);
        return new Fields(
                split(unbracketed, delimiter), text.equals(unbracketed) && delimiter != SPACES && delimiter != '|');
    }

    /** A row of decimal commas has a few more of those than of its delimiter; a stray tab is far rarer. */
    private static char delimiterOf(String text) {
        if (text.contains("|")) {
            return '|';
        }
        int most = Math.max(occurrences(text, ','), occurrences(text, ';'));
        for (char delimiter : "\t;,".toCharArray()) {
            if (2 * occurrences(text, delimiter) > most) {
                return delimiter;
            }
        }
        return SPACES;
    }

    private static int occurrences(String text, char mark) {
        return text.length() - text.replace(String.valueOf(mark), "").length();
    }

    /** Between delimiters a cell may be blank. Bars stand outside the cells too, and labels outside those. */
    private static List<Item> split(String text, char delimiter) {
        if (delimiter == SPACES) {
            return words(text);
        }
        List<Item> items = new ArrayList<>();
        boolean oneFieldHasTheRow = false;
        String[] fields = text.split("\\" + delimiter, -1);
        for (int i = 0; i < fields.length; i++) {
            Item field = new Item(fields[i].strip());
            boolean isOutsideTheBars = delimiter == '|' && (i == 0 || i == fields.length - 1);
            if (field.isBlank() ? !isOutsideTheBars : field.length() == 1 || field.isBit()) {
                items.add(field);
            } else {
                List<Item> words = words(field.text());
                items.addAll(words);
                oneFieldHasTheRow |= words.size() > 1
                        || (field.length() > 2 && Marks.areKnown(field.text()) && field.asCell() == Marks.LONG_ITEM);
            }
        }
        if (oneFieldHasTheRow) {
            items.removeIf(Item::isBlank); // they are its indent
        }
        return items;
    }

    private static List<Item> words(String text) {
        if (new Item(text.strip()).isBit()) {
            return List.of(new Item(text.strip()));
        }
        List<Item> words = new ArrayList<>();
        for (StringTokenizer rest = new StringTokenizer(text, " \t,;|"); rest.hasMoreTokens(); ) {
            words.add(new Item(rest.nextToken()));
        }
        return words;
    }
}
