package nqueens.notation.internal.lines;

/** The characters that people draw squares with, by their usual meanings. */
public final class Marks {
    /** With two emoji: a crown and a princess. */
    public static final String QUEENS = "Qq\u265b\u2655\ud83d\udc51\ud83d\udc78";

    public static final String EMPTY = ".0_-";
    public static final String BLOCKED = "Xx#";

    /** Light and dark squares, and bullets. */
    public static final String TILES =
            "\u25a1\u25a0\u2b1c\u2b1b\u25fb\u25fc\u25a2\u2591\u2592\u2593\u2588\u2022\u2219+";

    public static final String ALL = QUEENS + EMPTY + BLOCKED + TILES + "*1";
    public static final String DIGITS = "0123456789";
    public static final String SEPARATORS = " \t,;|";
    public static final String QUOTES = "\"'\u201c\u201d\u2018\u2019";

    private Marks() {}

    /** It seeks each character in turn, as the JVM does that many at a time. */
    public static boolean hasAny(String text, String characters) {
        for (int i = 0; i < characters.length(); i++) {
            if (text.indexOf(characters.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }

    public static boolean hasOnly(String text, String characters) {
        for (int i = 0; i < text.length(); i++) {
            if (characters.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    public static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }
}
