package nqueens.notation.internal.text;

import java.util.regex.Pattern;

/** The comments of Python, C, MiniZinc and Essence Prime, and the fences of Markdown. */
public final class Comments {
    /** What opens one. "#1. " numbers a board instead. */
    public static final String OPENING = "(?:#(?!\\d++[.:)] )|[%$]|//|/\\*|```|~~~)";

    private static final Pattern INDENTED = Pattern.compile("[ \\t]*+\"?" + OPENING);
    private static final Pattern BLOCK_OPENS = Pattern.compile("[ \\t]*+/\\*");
    private static final Pattern BLOCK_CLOSES = Pattern.compile("\\*/");

    private Comments() {}

    public static boolean comeNext(Text text) {
        return text.isAtAny(" \t\"#%$/`~") && text.isAt(INDENTED);
    }

    /** Passes the comment that begins here, if one does. */
    public static boolean skipOne(Text text) {
        if (!comeNext(text)) {
            return false;
        } else if (text.skip(BLOCK_OPENS)) {
            text.skipPast(BLOCK_CLOSES);
        } else {
            text.skipToLineEnd();
        }
        return true;
    }

    /** Passes comments, white space and this punctuation. */
    public static void skipAll(Text text, String punctuation) {
        String between = " \t\n" + punctuation;
        do {
            text.skipAll(between);
        } while (text.peek() != '"' && skipOne(text));
    }
}
