package nqueens.notation.internal.blocks;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.util.regex.Matcher;
import nqueens.BadInputException;
import nqueens.notation.internal.lines.DataFinder;
import nqueens.notation.internal.lines.Faults;
import nqueens.notation.internal.lines.Line;
import nqueens.notation.internal.lines.Lines;
import nqueens.notation.internal.lines.Marks;
import org.jspecify.annotations.Nullable;

/** Goes forward through a line, and on to the lines below when it is told to. It never goes back. */
final class Tokens {
    static final char LINE_END = '\n';
    private static final String PUNCTUATION = " \t,;|:=()[]{}";

    private final Lines lines;
    private Line line;
    private String text;
    private int at;

    Tokens(Line first, Lines lines) {
        this.lines = lines;
        line = first;
        text = first.text();
        at = first.start();
    }

    long line() {
        return line.number();
    }

    /** The line that it has reached, or the piece of one. */
    String text() {
        return text;
    }

    /** The next character that is no space. */
    char peek() {
        while (true) {
            for (; at < text.length(); at++) {
                char next = text.charAt(at);
                if (next != ' ' && next != '\t') {
                    return next;
                }
            }
            if (!line.goesOn() || !nextLine()) {
                return LINE_END;
            }
        }
    }

    boolean take(String mark) {
        boolean comesNext = peek() != LINE_END && text.startsWith(mark, at);
        at += comesNext ? mark.length() : 0;
        return comesNext;
    }

    /** Takes the character that {@link #peek} gave. */
    char take() {
        return text.charAt(at++);
    }

    /** The first line below this that is not blank. */
    @Nullable
    Line lineBelow() {
        return lines.peekPastBlanks();
    }

    /** Returns false at the end of the text. */
    boolean nextLine() {
        Line next = lines.next();
        if (next != null) {
            line = next;
            text = next.text();
            at = text.stripLeading().startsWith("#") ? text.length() : 0;
        }
        return next != null;
    }

    /** As {@link #peek}, on whichever line that is. */
    char peekPastLineEnds() {
        boolean hasMore = true;
        while (hasMore && peek() == LINE_END) {
            hasMore = nextLine();
        }
        return peek();
    }

    /** Takes digits, with any minus sign, if the item ends with them. It is the quick way through a long list. */
    int plainNumber() {
        int start = text.charAt(at) == '-' ? at + 1 : at;
        int end = start;
        int number = 0;
        for (; end < text.length() && end - start < 9 && Marks.isDigit(text.charAt(end)); end++) {
            number = 10 * number + text.charAt(end) - '0';
        }
        char after = end < text.length() ? text.charAt(end) : ',';
        boolean isKey = after == ' '
                && (text.startsWith(" :", end) || text.startsWith(" =", end) || text.startsWith(" ->", end));
        boolean mayBeARow = end > start + 2 && text.charAt(start) == '0';
        if (end == start || mayBeARow || (after != ',' && (isKey || " \t;|])}".indexOf(after) < 0))) {
            return Cells.NO_NUMBER;
        }
        number = start > at ? -number : number;
        at = end;
        return number;
    }

    /** As {@link #plainNumber}, with a comma and perhaps a space before it. */
    int numberAfterComma() {
        int comma = at;
        if (comma + 2 >= text.length() || text.charAt(comma) != ',') {
            return Cells.NO_NUMBER;
        }
        at += text.charAt(comma + 1) == ' ' ? 2 : 1;
        int number = plainNumber();
        at = number == Cells.NO_NUMBER ? comma : at;
        return number;
    }

    /** A quoted string, or the characters up to the next punctuation: at least one. */
    String word() {
        peek();
        int start = at;
        int quote = Marks.QUOTES.indexOf(text.charAt(at));
        if (quote >= 0) {
            char closing = "\"'\u201d\u201d\u2019\u2019".charAt(quote);
            int end = start + 1;
            while (end < text.length() && text.charAt(end) != closing) {
                end += text.charAt(end) == '\\' ? 2 : 1;
            }
            if (end < text.length()) {
                at = end + 1;
                return unescaped(text.substring(start + 1, end));
            }
        }
        do {
            at++;
        } while (at < text.length() && PUNCTUATION.indexOf(text.charAt(at)) < 0);
        return text.substring(start, at);
    }

    private static String unescaped(String string) {
        if (!string.contains("\\")) {
            return string;
        }
        try (JsonParser json = new JsonFactory().createParser('"' + string + '"')) {
            json.nextToken();
            return json.getText();
        } catch (IOException noJson) {
            return string;
        }
    }

    /** As {@link #word}, but of np.int64(1) or int(1..4) it gives the one argument. */
    String wordOrArgument() {
        String word = word();
        int end = at + 1;
        while (isAtCall() && end < text.length() && "()[]{},".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        if (!isAtCall() || !text.startsWith(")", end)) {
            return word;
        }
        String argument = text.substring(at + 1, end).strip();
        at = end + 1;
        return argument;
    }

    /** Whether a round bracket comes straight next, as after a function's name. */
    boolean isAtCall() {
        return text.startsWith("(", at);
    }

    /** Takes all up to the next bracket of this line that opens on items, or else to the line's end. */
    String upToOpening() {
        StringBuilder passed = new StringBuilder();
        while (peek() != LINE_END) {
            Matcher opening = DataFinder.OPENING
                    .matcher(text)
                    .useAnchoringBounds(false)
                    .useTransparentBounds(true)
                    .region(at, text.length());
            int end = opening.find() ? opening.start() : text.length();
            passed.append(text, at, Math.min(end, at + Math.max(0, DataFinder.LONGEST - passed.length())));
            at = end;
            if (end < text.length()) {
                break;
            }
        }
        return passed.toString();
    }

    /** Takes what is left of the line. */
    void skipLine() {
        while (peek() != LINE_END) {
            at = text.length();
        }
    }

    /** A fault that quotes what comes next. */
    BadInputException unexpected(String expected) {
        return peek() == LINE_END
                ? Faults.at(
                        line(),
                        "found the end of the " + (lineBelow() == null ? "text" : "line") + "; expected " + expected)
                : Faults.found(line(), word(), expected);
    }
}
