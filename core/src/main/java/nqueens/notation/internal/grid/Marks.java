package nqueens.notation.internal.grid;

/** The characters that people draw squares with, by their usual meanings. */
public final class Marks {
    public static final char BLANK = ' ';

    /** Stands for a number of several digits, or a word, in one cell. */
    public static final char LONG_ITEM = '\uffff';

    public static final String QUEENS = "Qq\u265b\u2655";
    public static final String EMPTY = ".0_-";
    public static final String BLOCKED = "Xx#";

    /** Light and dark squares, and bullets. */
    public static final String TILES =
            "\u25a1\u25a0\u2b1c\u2b1b\u25fb\u25fc\u25a2\u2591\u2592\u2593\u2588\u2022\u2219+";

    private static final String KNOWN = QUEENS + EMPTY + BLOCKED + TILES + "*1" + BLANK;
    private static final int CROWN = 0x1f451;
    private static final int PRINCESS = 0x1f478;

    private Marks() {}

    static boolean isKnown(int mark) {
        return KNOWN.indexOf(mark) >= 0;
    }

    public static boolean areKnown(String marks) {
        return marks.chars().allMatch(Marks::isKnown);
    }

    public static boolean haveAny(String marks, String wanted) {
        return marks.chars().anyMatch(mark -> wanted.indexOf(mark) >= 0);
    }

    /** One character for a mark. Two emoji are queens, and any other is a dark square. */
    static char plain(int mark) {
        return Character.isBmpCodePoint(mark) ? (char) mark : mark == CROWN || mark == PRINCESS ? '\u265b' : '\u25a0';
    }
}
