package nqueens.internal.words;

/** The letters of a board's columns. */
public final class ChessFiles {
    private static final int LETTERS = 26;

    private ChessFiles() {}

    /** After z come aa, ab and so on. */
    public static String name(int column) {
        return (column < LETTERS ? "" : name(column / LETTERS - 1)) + (char) ('a' + column % LETTERS);
    }
}
