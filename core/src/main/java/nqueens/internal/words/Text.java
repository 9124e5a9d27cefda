package nqueens.internal.words;

/** The small rules of writing that every module shares. */
public final class Text {
    private Text() {}

    /** Such as "1 step" or "2 steps". */
    public static String counted(long count, String noun) {
        return count + " " + plural(count, noun);
    }

    public static String plural(long count, String noun) {
        return count == 1 ? noun : noun + "s";
    }

    /** A user's words as one cell of CSV. An apostrophe keeps a spreadsheet from running them as a formula. */
    public static String csvCell(String words) {
        String text = words.matches("(?s)[=+@\\s].*|-.+") ? "'" + words : words;
        return text.matches("[^,;\"\\n\\r]*+") ? text : '"' + text.replace("\"", "\"\"") + '"';
    }
}
