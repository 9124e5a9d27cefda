package nqueens.notation.internal.forms;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqueens.notation.internal.text.Comments;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Numbers;
import nqueens.notation.internal.text.Place;
import nqueens.notation.internal.text.Text;
import org.jspecify.annotations.Nullable;

/** The numbers of one list, however it is bracketed, separated and wrapped. It streams, so it may be of any length. */
final class NumberList {
    private static final String ITEM =
            Text.QUOTE + "(?:(?:np\\.int\\d*+\\()?+[-+]?\\d[\\d.eE+]*+\\)?|None|null)" + Text.QUOTE;
    private static final String GAP = "[ \\t,;|]";
    private static final String COMMENT = "(?:[#%$`]|//)";

    /** A bracket and a first item, which no word follows as one does in "(8 queens)". */
    private static final Pattern BRACKETED = Pattern.compile(GAP + "*+" + Text.QUOTE + "[\\[({](?=(?:\\s|" + COMMENT
            + ".*+)*+" + ITEM + "(?:[,;|\\])}]|\\s++(?!\\p{L})))");

    /** Two items, of which the first is no "1)" or "1." before a list. */
    private static final Pattern SEVERAL =
            Pattern.compile(GAP + "*+(?!\\d++(?:\\)|\\. ++\\d++[ ,]))" + ITEM + GAP + "++" + ITEM + "(?![^\\s,;|])");

    /** Such as 4, 4.0, 4,0 or 4.0e+00, but not the digits 0413. */
    private static final String WHOLE = "[-+]?(?!0\\d\\d)\\d++(?:\\.\\d++[eE]\\+?\\d++|\\.0*+|,0++)?+";

    private static final Pattern ALONE =
            Pattern.compile(GAP + "*+" + Text.QUOTE + WHOLE + Text.QUOTE + GAP + "*+(?:\\n|\\z|" + COMMENT + " *+\\S)");
    private static final String DECIMAL = Text.QUOTE + "-?\\d++,0++" + Text.QUOTE;

    /** Three numbers such as "1,0;3,0;0,0". */
    private static final Pattern DECIMAL_COMMAS =
            Pattern.compile("[\\s;]*+" + DECIMAL + "(?:(?:[;\\t\\n]|(?<=\"),)\\s*+" + DECIMAL + "){2}");

    /** Essence Prime may end a list with this. */
    private static final Pattern INDEX_DOMAIN = Pattern.compile("int\\(\\d++\\.\\.\\d*+\\)");

    /** R and MATLAB say where a wrapped list goes on: "[13]", "Columns 13 through 16". */
    private static final Pattern INDEX = Pattern.compile("(?:\\[|Columns? )(\\d{1,9})(?:\\]| \\w++ \\d++)?\\s++");

    private static final int MOST_COMPARED = 1 << 14;

    final Numbers numbers = new Numbers();
    final boolean isBracketed;
    final boolean isOneALine;
    boolean isSquareBracketed;

    /** It went on over several lines, though no bracket said so. */
    boolean isWrapped;

    /** It has a separator at an edge, or blank lines. A spreadsheet saves empty cells so. */
    boolean mayHaveBlanks;

    /** How many numbers its first line has, if no bracket holds it. */
    int inFirstLine;

    private final Text text;
    private final NumberLine line;

    private NumberList(Text text, boolean isBracketed, boolean hasDecimalCommas) {
        this.text = text;
        this.isBracketed = isBracketed;
        line = new NumberLine(text, hasDecimalCommas);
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
        for (line.readInto(numbers); text.peek() != closer; line.readInto(numbers)) {
            if (!text.takeAny("\n") && !text.skip(INDEX_DOMAIN)) {
                throw text.unexpected(text.isAtAny("])}") || text.peek() == Text.END ? "'" + closer + "'" : "a number");
            }
        }
        text.next();
    }

    private void readLines() {
        long firstLine = text.line();
        Place end;
        do {
            mayHaveBlanks |= line.readInto(numbers);
            inFirstLine = inFirstLine == 0 ? numbers.size() : inFirstLine;
            if (!text.isAtLineEnd() && !text.isAt(NumberLine.AFTERWORD)) {
                throw text.unexpected("a number");
            }
            end = text.place();
            Comments.skipAll(text, ",;");
        } while (text.line() > end.line()
                && (isOneALine
                        ? !endsAtBlankLine(firstLine, end) && isAtLoneNumber()
                        : skipNextIndex() || wrapsOntoThisLine()));
        mayHaveBlanks |= isOneALine && end.line() - firstLine >= numbers.size();
        text.returnTo(end);
    }

    /** The first blank line ends a list of one number a line, if that is whole. */
    private boolean endsAtBlankLine(long firstLine, Place end) {
        return text.line() > end.line() + 1
                && end.line() - firstLine + 1 == numbers.size()
                && numbers.size() > 3
                && !hasGaps();
    }

    private boolean isAtLoneNumber() {
        return text.isAtPlainNumberLine() || text.isAt(ALONE);
    }

    private boolean hasGaps() {
        return numbers.greatest() - (long) numbers.least() >= numbers.size() || numbers.least() > 1;
    }

    private boolean skipNextIndex() {
        Matcher index = text.peek(INDEX);
        return index != null && hasGaps() && Integer.parseInt(index.group(1)) == numbers.size() + 1 && text.skip(INDEX);
    }

    /** A wrapped solution is told from several boards by having no number twice. Its first two lines decide. */
    private boolean wrapsOntoThisLine() {
        boolean hasGaps = hasGaps();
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
            line.readInto(next);
        } catch (Misfit anotherBoards) {
            return false;
        }
        text.returnTo(start);
        isWrapped =
                IntStream.concat(numbers.stream(), next.stream()).distinct().count() == numbers.size() + next.size();
        return isWrapped;
    }
}
