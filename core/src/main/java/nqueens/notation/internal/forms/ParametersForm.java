package nqueens.notation.internal.forms;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.notation.internal.text.Comments;
import nqueens.notation.internal.text.Place;
import nqueens.notation.internal.text.Text;

/** Names with values, as Essence Prime parameters and MiniZinc data have them. */
public final class ParametersForm {
    private static final Pattern START =
            Pattern.compile("(?i)letting\\s|(?:n|" + String.join("|", NamedValues.CONSTRAINTS) + ")\\s*+=");
    private static final Pattern NAME =
            Pattern.compile("(?i)(letting\\s++)?+" + Text.QUOTE + "([\\w-]++)" + Text.QUOTE + "\\s*+(?:=|:|be\\b)");
    private static final Pattern LABELLED_LIST = Pattern.compile("\\w++\\s*+=\\s*+(?:[\\[({]|array|\\d++[ ,])");
    private static final Pattern LANGUAGE = Pattern.compile("language ESSENCE.*+");
    private static final Pattern ARRAY_OPENS = Pattern.compile("array1d\\([^,]*+,");
    private static final Pattern INDEX_DOMAIN = Pattern.compile("int\\([\\d., ]*+\\)");
    private static final Pattern WORD =
            Pattern.compile("[" + Text.QUOTES + "]([^\\n" + Text.QUOTES + "]*+)" + Text.QUOTE + "|([-+.\\w]++)");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?\\d{1,10}+(?:\\.0*+)?+(?![\\w.])");

    private ParametersForm() {}

    public static List<Found> read(Text text, Hints hints) {
        Comments.skipAll(text, "");
        if (text.skip(LANGUAGE)) {
            Comments.skipAll(text, "");
        }
        if (!text.isAt(START)) {
            return List.of();
        }
        boolean hasLetting = text.isAtAny("Ll");
        NamedValues values = new NamedValues(text.line());
        readInto(values, text, false);
        // A line "n = 8" may stand above any board.
        return hasLetting || values.hasConstraints() ? values.read(false, hints) : List.of();
    }

    /** Reads assignments for as long as they come, and leaves the text after the last. */
    static void readInto(NamedValues values, Text text, boolean inBraces) {
        Place end = text.place();
        for (Matcher name = text.peek(NAME); name != null; name = text.peek(NAME)) {
            String word = name.group(2).toLowerCase(Locale.ROOT);
            boolean isABoardsLabel =
                    name.group(1) == null && !values.hasConstraints() && text.isAt(LABELLED_LIST) && !text.isAt(START);
            boolean beginsTheNext = word.equals("n") && values.has("n");
            if (!inBraces
                    && (isABoardsLabel
                            || beginsTheNext
                            || (name.group().endsWith(":") && !NamedValues.CONSTRAINTS.contains(word)))) {
                break;
            }
            text.skip(NAME);
            values.put(word, value(word, text));
            end = text.place();
            Comments.skipAll(text, ",;");
        }
        text.returnTo(end);
    }

    private static NamedValues.Value value(String name, Text text) {
        ValueBuilder value = new ValueBuilder(name, text.line());
        Comments.skipAll(text, "");
        boolean isWrapped = text.skip(ARRAY_OPENS);
        do {
            Comments.skipAll(text, value.isOpen() ? ",;:" : "");
            if (text.isAtAny("[({")) {
                value.open(text.next() != '{');
            } else if (value.isOpen() && text.takeAny("])}")) {
                value.close();
            } else if (text.isAt(WHOLE_NUMBER)) {
                value.number(text.number());
            } else if (!text.skip(INDEX_DOMAIN)) {
                Matcher word = text.take(WORD);
                if (word == null) {
                    throw text.unexpected(value.isOpen() ? "a number or ']'" : "a value");
                }
                value.word(
                        Objects.requireNonNullElse(word.group(1), word.group(2)).replace("None", "null"));
            }
        } while (value.isOpen());
        text.takeAny(isWrapped ? ")" : "");
        return value.build();
    }
}
