package nqueens.notation.internal.lines;

import nqueens.notation.internal.lines.Line.Kind;
import org.jspecify.annotations.Nullable;

/** Classes the commonest lines with no pattern, which would be slow to compile for one line and to run on a million. */
final class PlainLines {
    private PlainLines() {}

    /** Null if it takes a closer look. */
    static @Nullable Kind kindOf(String text) {
        if (Marks.hasOnly(text, " ")) {
            return Kind.BLANK;
        } else if (text.strip().equals("|")) {
            return Kind.RULE;
        } else if ((isPlainNumbers(text) && !text.contains("   ")) || isPlainGridRow(text)) {
            return Kind.CELLS;
        }
        return beginsAsAList(text) ? Kind.BRACKETS : null;
    }

    /** Such as {@code [1,} or {@code [12345,}. */
    private static boolean beginsAsAList(String text) {
        int comma = text.indexOf(',');
        return text.charAt(0) == '['
                && comma > 1
                && Marks.hasOnly(text.substring(1, comma), Marks.DIGITS)
                && !text.startsWith("]", comma + 1);
    }

    /** Whether it has only the commonest marks and labels, with a queen or two dots that end no number. */
    private static boolean isPlainGridRow(String text) {
        int evidence = 0;
        char before = ' ';
        for (int i = 0; i < text.length(); before = text.charAt(i++)) {
            char next = text.charAt(i);
            if (next == 'Q' || (next == '.' && !Marks.isDigit(before))) {
                evidence += next == 'Q' ? 2 : 1;
            } else if (next != ' ' && next != '*' && next != '.' && !Marks.isDigit(next)) {
                return false;
            }
        }
        return evidence >= 2;
    }

    /** Whether it has only digits, with one kind of separator between them. */
    private static boolean isPlainNumbers(String text) {
        char first = ' ';
        int kinds = 0;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (!Marks.isDigit(next) && Marks.SEPARATORS.indexOf(next) < 0) {
                return false;
            } else if (!Marks.isDigit(next) && (i == 0 || Marks.isDigit(text.charAt(i - 1)))) {
                kinds += kinds == 0 || next != first ? 1 : 0;
                first = next;
            }
        }
        return kinds < 2;
    }
}
