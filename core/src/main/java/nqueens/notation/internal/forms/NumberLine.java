package nqueens.notation.internal.forms;

import java.util.regex.Pattern;
import nqueens.notation.internal.text.Comments;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Numbers;
import nqueens.notation.internal.text.Text;

/** Reads the numbers of a list, a line at a time, and holds them to one kind of separator. */
final class NumberLine {
    /** What a line may say after its last number: "(valid)", "-> ok", "<- best", "- done" or a full stop. */
    static final Pattern AFTERWORD = Pattern.compile("\\(\\p{L}|[-=]++> |<-|- \\p{L}|\\.\\s");

    private static final Pattern ZERO_FRACTION = Pattern.compile(",0++(?!\\d)");
    private static final Pattern NUMPY_SCALAR = Pattern.compile("np\\.int\\d*+\\(");
    private static final Pattern NONE = Pattern.compile("None|null");

    private final Text text;
    private final boolean hasDecimalCommas;
    private int separator;

    NumberLine(Text text, boolean hasDecimalCommas) {
        this.text = text;
        this.hasDecimalCommas = hasDecimalCommas;
    }

    /**
     * Reads up to the end of the line, or up to anything that is no number, separator or comment.
     *
     * @return whether a comma or a semicolon came before the first number, or after the last
     */
    boolean readInto(Numbers numbers) {
        boolean opensBlank = text.isAtAny(",;");
        int commas = 0;
        int between = ' ';
        for (boolean isFirst = true; ; ) {
            int next = text.peek();
            if (next == ' ') {
                text.next();
            } else if (next == ',' || next == ';') {
                commas++;
                between = text.next();
            } else if (Text.isDigit(next) || isAtOtherItem()) {
                if (!isFirst) {
                    requireLikeTheOthers(commas, between);
                }
                numbers.add(item(), text.line());
                commas = 0;
                between = ' ';
                isFirst = false;
            } else if (!text.takeAny("\t|" + Text.QUOTES) && !Comments.skipOne(text)) {
                return opensBlank || commas > 0;
            }
        }
    }

    private boolean isAtOtherItem() {
        return (text.isAtAny("+-") && !text.isAt(AFTERWORD))
                || (text.isAtAny("nN") && (text.isAt(NONE) || text.isAt(NUMPY_SCALAR)));
    }

    private int item() {
        boolean isWord = text.peek() > '9';
        if (isWord && text.skip(NONE)) {
            return Columns.EMPTY;
        }
        boolean isNumPy = isWord && text.skip(NUMPY_SCALAR);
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
        } else if (separator == 0) {
            separator = between;
        } else if (separator != between) {
            throw Misfit.at(
                    text.place(),
                    "found one separator between some numbers and another between others, as pairs are written; expected one list");
        }
    }
}
