package nqueens.notation.internal.grid;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One word on a line of a grid. It may be a cell, a label, or a run of cells with nothing between them. */
record Item(String text) {
    static final int NO_LABEL = -1;

    /** A 0 or a 1, as programs print floats too: {@code 1.}, {@code -0.}, {@code 1,0}, {@code 1.000e+00}. */
    private static final Pattern BIT = Pattern.compile("(?:-?0|1)(?:[.,]0*+)?+(?:[eE]\\+?0++)?+");

    private static final Pattern WIDE_EMPTY = Pattern.compile("([-_.])\\1\\1?");
    private static final Pattern WIDE_QUEEN = Pattern.compile("(?i)_?Q(\\d*+|_)");
    private static final Pattern LABEL = Pattern.compile("(\\d{1,4})[:).]?|([A-Za-z])[:)]?");

    int length() {
        return text.codePointCount(0, text.length());
    }

    boolean isBlank() {
        return text.isEmpty();
    }

    boolean isBit() {
        return BIT.matcher(text).matches();
    }

    boolean isTruthValue() {
        return text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false") || text.equals("None");
    }

    /** Its mark, if it is one cell. */
    char asCell() {
        if (length() <= 1) {
            return isBlank() ? Marks.BLANK : Marks.plain(text.codePointAt(0));
        } else if (isBit()) {
            return text.startsWith("1") ? '1' : '0';
        } else if (WIDE_EMPTY.matcher(text).matches()) {
            return text.charAt(0);
        } else if (isTruthValue()) {
            return text.equalsIgnoreCase("true") ? '1' : '0';
        }
        return WIDE_QUEEN.matcher(text).matches() ? 'Q' : Marks.LONG_ITEM;
    }

    /** Its marks, if it is a run of cells. */
    String asRun() {
        StringBuilder marks = new StringBuilder();
        text.codePoints().forEach(mark -> marks.append(Marks.plain(mark)));
        return marks.toString();
    }

    /** Its number, if it is a label. Letters count from a = 1. */
    int asLabel() {
        Matcher label = isBlank() || !Character.isLetterOrDigit(text.charAt(0)) ? null : LABEL.matcher(text);
        if (label == null || !label.matches()) {
            return NO_LABEL;
        }
        return label.group(1) != null
                ? Integer.parseInt(label.group(1))
                : Character.toLowerCase(text.charAt(0)) - 'a' + 1;
    }

    /** Whether it has too many different letters to be cells. */
    boolean isWord() {
        return asCell() == Marks.LONG_ITEM
                && text.chars()
                                .filter(letter -> Character.isLetter(letter) && !Marks.isKnown(letter))
                                .distinct()
                                .count()
                        > (length() < 4 ? 1 : 2);
    }
}
