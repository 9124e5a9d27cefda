package nqueens.notation.internal.lines;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Tells the words of a title from letters that are marks, such as {@code xQxx}, or values, such as {@code None}. */
public final class Words {
    private static final Set<String> VALUES = Set.of("true", "false", "none", "null", "nan");

    private Words() {}

    /** The words of a text, in lower case. */
    public static List<String> in(String text) {
        List<String> words = new ArrayList<>();
        for (int start = 0, end = 0; start < text.length(); start = ++end) {
            while (end < text.length() && Character.isLetter(text.charAt(end))) {
                end++;
            }
            String letters = end - start < 2 ? "" : text.substring(start, end).toLowerCase(Locale.ROOT);
            if (!letters.isEmpty() && isWord(letters, end < text.length() && Marks.isDigit(text.charAt(end)))) {
                words.add(letters);
            }
        }
        return words;
    }

    public static boolean areIn(String text) {
        return !in(text).isEmpty();
    }

    /** A text with nothing but its letters. */
    public static String letters(String text) {
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            if (Character.isLetter(text.charAt(i))) {
                letters.append(text.charAt(i));
            }
        }
        return letters.toString();
    }

    /** A word has more different letters than a row of marks has. Two letters and a digit are a mistyped square. */
    private static boolean isWord(String letters, boolean isBeforeDigit) {
        long different = letters.chars()
                .filter(letter -> letter != 'q' && letter != 'x')
                .distinct()
                .count();
        return different > (letters.length() < 4 ? 1 : 2)
                && !VALUES.contains(letters)
                && !(isBeforeDigit && letters.length() == 2);
    }
}
