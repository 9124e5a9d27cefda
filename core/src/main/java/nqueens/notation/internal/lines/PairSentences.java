package nqueens.notation.internal.lines;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A queen's row and column, written out in words or as a variable's value. */
public final class PairSentences {
    static final String AXIS = "(rows?|ranks?|lines?|col(?:umn)?s?|files?|[rcxyij](?!\\d))(?![a-z])";

    private static final Pattern AXIS_NAME = Pattern.compile("(?i)\\W*+" + AXIS + "\\W*+");
    private static final String NUMBER = "(\\d{1,9}+)(?:\\.0++)?+";
    private static final String QUEEN =
            "(?:(?:place |a )?queen(?: ?#?\\d++)?+(?:[ :=]++|is |placed |at |in |on |position|->)*+)?+";

    /** Each way has four groups: an axis or nothing, a number, another number, and a value that is 0 for no queen. */
    private static final List<Pattern> WAYS = Stream.of(
                    // Row 0, Column 1
                    QUEEN + AXIS + "[ :=]*+" + NUMBER + "(?:[ ,;:=]|->|and |queen |is |at |in )++(?!\\1\\W)"
                            + AXIS.replaceFirst("\\(", "(?:") + "[ :=]*+" + NUMBER + "\\.?()",
                    // 0: 1 and Q0 = 1 and x[0] = 1
                    "()(?:[a-z]++\\[|(?:queens?|[qx])[ _]?)?+" + NUMBER + "\\]?+ *+(?::|[-=]>|=) *+" + NUMBER + "()",
                    // 0,1 1,3 and <0,1>
                    QUEEN + "()<?" + NUMBER + ",(?:(?<=<\\d{1,9},) )?" + NUMBER + "(?:>|(?![,\\d]))()",
                    // an integer program's x[0,1] = 1 and x_0_2 = 0.0
                    "()[a-z]++[\\[_]" + NUMBER + "[,_] ?" + NUMBER + "\\]?[ =:]++-?([01])(?:\\.0*+)?+")
            .map(way -> Pattern.compile("[\\s,;|\"]*+" + way + "(?:[\\s,;|\"]++|\\z)", Pattern.CASE_INSENSITIVE))
            .toList();

    private PairSentences() {}

    /** Row, column, row, column and so on; or null unless the whole text is pairs, all written in one way. */
    public static int @Nullable [] in(String text) {
        for (Pattern way : WAYS) {
            IntStream.Builder numbers = IntStream.builder();
            Matcher pair = way.matcher(text);
            for (; pair.lookingAt(); pair.region(pair.end(), text.length())) {
                boolean isSwapped = isColumnAxis(pair.group(1));
                if (!pair.group(4).equals("0")) {
                    numbers.add(Integer.parseInt(pair.group(isSwapped ? 3 : 2)));
                    numbers.add(Integer.parseInt(pair.group(isSwapped ? 2 : 3)));
                }
                if (pair.end() == text.length()) {
                    return numbers.build().toArray();
                }
            }
        }
        return null;
    }

    public static boolean isAxis(String name) {
        return AXIS_NAME.matcher(name).matches();
    }

    /** Whether they name a row and a column, in either order. */
    public static boolean areAxes(String one, String other) {
        return isAxis(one) && isAxis(other) && isColumnAxis(one) != isColumnAxis(other);
    }

    /** Whether an axis's name is one for columns. That is x, as in a graph. */
    public static boolean isColumnAxis(String name) {
        Matcher axis = AXIS_NAME.matcher(name);
        return axis.matches() && "cfxjCFXJ".indexOf(axis.group(1).charAt(0)) >= 0;
    }
}
