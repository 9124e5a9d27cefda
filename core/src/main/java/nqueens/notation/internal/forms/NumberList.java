package nqueens.notation.internal.forms;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Numbers;
import nqueens.notation.internal.text.Place;
import nqueens.notation.internal.text.Text;
import org.jspecify.annotations.Nullable;

/** The numbers of one list, however it is bracketed, separated and wrapped. It streams, so it may be of any length. */
final class NumberList {
    private static final String QUOTE = "[" + Text.QUOTES + "]?+";
    private static final String ITEM = QUOTE + "(?:(?:np\\.int\\d*+\\()?+[-+]?\\d[\\d.eE+]*+\\)?|None|null)" + QUOTE;
    private static final String COMMENT = "[#%$`]|//";
    private static final Pattern BRACKETED = Pattern.compile("[ \\t,;|]*+" + QUOTE + "[\\[({](?=(?:\\s|(?:" + COMMENT
            + ").*+)*+" + ITEM + "(?:[,;|\\])}]|\\s++(?!\\p{L})))");
    private static final Pattern SEVERAL = Pattern.compile(
            "[ \\t,;|]*+(?!\\d++(?:\\)|\\. ++\\d++[ ,]))" + ITEM + "[ \\t,;|]++" + ITEM + "(?![^\\s,;|])");
    private static final Pattern LINE_END = Pattern.compile("[ \\t,;|]*+(?:\\n|\\z|(?:" + COMMENT + ") *+\\S)");
    private static final Pattern ALONE = Pattern.compile(
            "[ \\t,;|]*+" + QUOTE + "[-+]?(?!0\\d\\d)\\d++(?:\\.\\d++[eE]\\+?\\d++|\\.0*+|,0++)?+" + QUOTE + LINE_END);
    private static final String DECIMAL = QUOTE + "-?\\d++,0++" + QUOTE;
    private static final Pattern DECIMAL_COMMAS =
            Pattern.compile("[\\s;]*+" + DECIMAL + "(?:(?:[;\\t\\n]|(?<=\"),)\\s*+" + DECIMAL + "){2}");
    private static final Pattern ZERO_FRACTION = Pattern.compile(",0++(?!\\d)");
    private static final Pattern COMMENT_MARK = Pattern.compile(COMMENT);
    private static final Pattern NUMPY_SCALAR = Pattern.compile("np\\.int\\d*+\\(");
    private static final Pattern NONE = Pattern.compile("None|null");
    private static final Pattern INDEX_DOMAIN = Pattern.compile("int\\(\\d++\\.\\.\\d*+\\)");
    private static final Pattern AFTERWORD = Pattern.compile("\\(\\p{L}|[-=]++> |<-|- \\p{L}|\\.\\s");
    private static final int MOST_COMPARED = 1 << 14;

    final Numbers numbers = new Numbers();
    final boolean isBracketed;
    final boolean isOneALine;
    boolean isSquareBracketed;

    /** It went on over several lines, though no bracket said so. */
    boolean isWrapped;

    private final Text text;
    private final boolean hasDecimalCommas;
    private int separator;

    private NumberList(Text text, boolean isBracketed, boolean hasDecimalCommas) {
        this.text = text;
        this.isBracketed = isBracketed;
        this.hasDecimalCommas = hasDecimalCommas;
        isOneALine = !isBracketed && (!text.isAt(SEVERAL) || (hasDecimalCommas && text.isAt(ALONE)));
    }

    /** The list that begins here, if one does. */
    static @Nullable NumberList read(Text text) {
        if (isPlainlyBracketed(text.peekLine(12)) || text.isAt(BRACKETED)) {
            text.skipAll(" \t,;|" + Text.QUOTES);
            char closer = "])}".charAt("[({".indexOf(text.next()));
            NumberList list = new NumberList(text, true, false);
            list.isSquareBracketed = closer == ']';
            list.readUpTo(closer);
            return list;
        }
        if (!text.isAt(SEVERAL) && !text.isAt(ALONE)) {
            return null;
        }
        NumberList list = new NumberList(text, false, text.isAt(DECIMAL_COMMAS));
        list.readLines();
        return list;
    }

    /** The commonest case of {@link #BRACKETED}, told without the pattern's cost. */
    private static boolean isPlainlyBracketed(String start) {
        int at = 1;
        while (at < start.length() && Text.isDigit(start.charAt(at))) {
            at++;
        }
        return at > 1 && start.charAt(0) == '[' && start.startsWith(",", at);
    }

    private void readUpTo(char closer) {
        for (readLine(numbers); text.peek() != closer; readLine(numbers)) {
            if (!text.takeAny("\n") && !text.skip(INDEX_DOMAIN)) {
                throw text.unexpected(text.isAtAny("])}") || text.peek() == Text.END ? "'" + closer + "'" : "a number");
            }
        }
        text.next();
    }

    private void readLines() {
        Place end;
        do {
            readLine(numbers);
            if (!text.isAtLineEnd() && !text.isAt(AFTERWORD)) {
                throw text.unexpected("a number");
            }
            end = text.place();
            skipToNextLine();
        } while (text.line() > end.line() && (isOneALine ? isAtLoneNumber() : wrapsOntoThisLine()));
        text.returnTo(end);
    }

    private void skipToNextLine() {
        text.skipAll(" \t,;\n");
        while (!Text.isDigit(text.peek()) && text.isAt(COMMENT_MARK)) {
            text.skipToLineEnd();
            text.skipAll(" \t,;\n");
        }
    }

    private boolean isAtLoneNumber() {
        return text.isAtPlainNumberLine() || text.isAt(ALONE);
    }

    /** A wrapped solution is told from several boards by having no number twice. Its first two lines decide. */
    private boolean wrapsOntoThisLine() {
        boolean hasGaps = numbers.greatest() - (long) numbers.least() >= numbers.size() || numbers.least() > 1;
        if (!text.isAt(SEVERAL) && !(hasGaps && text.isAt(ALONE))) {
            return false;
        }
        if (isWrapped || numbers.size() > MOST_COMPARED) {
            isWrapped |= hasGaps;
            return isWrapped;
        }
        Place start = text.place();
        Numbers next = new Numbers();
        try {
            readLine(next);
        } catch (Misfit anotherBoards) {
            return false;
        }
        text.returnTo(start);
        isWrapped =
                IntStream.concat(numbers.stream(), next.stream()).distinct().count() == numbers.size() + next.size();
        return isWrapped;
    }

    /** Reads up to the end of the line, or up to anything that is no number, separator or comment. */
    private void readLine(Numbers into) {
        int commas = 0;
        int between = ' ';
        for (boolean isFirst = true; ; ) {
            int next = text.peek();
            if (Text.isDigit(next) || (next != ' ' && next != ',' && isAtOtherItem())) {
                if (!isFirst) {
                    requireLikeTheOthers(commas, between);
                }
                into.add(item(), text.line());
                commas = 0;
                between = ' ';
                isFirst = false;
            } else if (next == ',' || next == ';') {
                commas++;
                between = text.next();
            } else if (next == ' ' || text.isAtAny("\t|" + Text.QUOTES)) {
                text.next();
            } else {
                if (text.isAtAny("#%$`/") && text.isAt(COMMENT_MARK)) {
                    text.skipToLineEnd();
                }
                return;
            }
        }
    }

    private boolean isAtOtherItem() {
        return (text.isAtAny("+-") && !text.isAt(AFTERWORD))
                || (text.isAtAny("nN") && (text.isAt(NONE) || text.isAt(NUMPY_SCALAR)));
    }

    private int item() {
        if (text.peek() > '9' && text.skip(NONE)) {
            return Columns.EMPTY;
        }
        boolean isNumPy = text.peek() > '9' && text.skip(NUMPY_SCALAR);
        int number = text.number();
        if (isNumPy) {
            text.takeAny(")");
        } else if (hasDecimalCommas) {
            text.skip(ZERO_FRACTION);
        }
        if (text.peek() == '-' || text.peek() == '+' || text.peek() == '.') {
            throw text.unexpected("a space or a comma between numbers");
        }
        return number;
    }

    private void requireLikeTheOthers(int commas, int between) {
        if (commas > 1) {
            throw Misfit.at(text.place(), "found an empty item before this; expected a number, or -1 for none");
        }
        if (separator == 0) {
            separator = between;
        } else if (separator != between) {
            throw Misfit.at(
                    text.place(),
                    "found one separator between some numbers and another between others, as pairs are written; expected one list");
        }
    }
}
