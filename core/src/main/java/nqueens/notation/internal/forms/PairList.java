package nqueens.notation.internal.forms;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.Square;
import nqueens.notation.internal.text.Comments;
import nqueens.notation.internal.text.Numbers;
import nqueens.notation.internal.text.Place;
import nqueens.notation.internal.text.Text;

/** Pairs of numbers, as lists, tuples, dictionaries, sentences, lines or a table with a heading write them. */
final class PairList {
    private static final String NUMBER = "[\"']?+(\\d{1,9}+)(?:\\.0++)?+[\"']?+";
    private static final String AXIS = "[\"']?+(rows?|ranks?|lines?|col(?:umn)?s?|files?|[rcxyij])\\b[\"']?+";
    private static final String NAMED = "(?:" + AXIS + "\\s*+[:=]?\\s*+)?+" + NUMBER;
    private static final String QUEEN =
            "(?:(?:place |a )?queen(?: ?#?\\d++)?+(?:[ :=]++|is |placed |at |in |on |position|->)*+|\\w++\\[\\w++=++placeQueen[\\w,= ]*+)?+";

    private static final String VARIABLE = "[\"']?+(?:[a-z]++\\[|(?:queens?|[qx])[ _]?)?+";

    /** Each way to write a pair has four groups: an axis or nothing, and a number, twice. The first pair sets the way. */
    private static final List<Pattern> WAYS = Stream.of(
                    // (0, 1) and Queen at [row 0, col 1]
                    QUEEN + "[(\\[{<]\\s*+" + NAMED + "(?:\\s*+[,;]|\\s)\\s*+" + NAMED
                            + "\\s*+[)\\]}>](?: \\](?=\\n))?",
                    // Prolog's [1-2, 2-4] and [1/2, 2/4]
                    "()" + NUMBER + "[-/]()" + NUMBER + "(?= *+(?:\\]|, *+\\d++[-/]\\d))",
                    // Row 0, Column 1
                    QUEEN + AXIS + "[ :=]*+" + NUMBER + "(?:[ ,;:=]|->|and |queen |is |at |in )++" + AXIS + "[ :=]*+"
                            + NUMBER + "\\.?",
                    // 0: 1 and Q0 = 1 and x[0] = 1
                    "()" + VARIABLE + NUMBER + "\\]?+ *+(?::|[-=]>|=) *+()" + NUMBER
                            + "(?=[ \\t]*+(?:[,;}\\]\\n]|\\z)| ++" + VARIABLE + "\\d++\\]? *+[:=-])",
                    // 0 1, alone on its line
                    "()" + NUMBER + "[ \\t,;|]++()" + NUMBER + "(?=[ \\t,;|]*+(?:[\\n#]|\\z))",
                    // 0,1 1,3
                    "()" + NUMBER + ",()" + NUMBER + "(?=[ ;]++\\d++,\\d++(?![,\\d])|[ ;]*+(?:\\n|\\z))",
                    // an integer program's x[0,1] = 1 and x_0_2 = 0.0, with a fifth group for the value
                    "[a-z]++[\\[_]()" + NUMBER + "[,_] ?()" + NUMBER + "\\]?[ =:]++(-?0|1)(?:\\.0*+)?+(?![^\\s,;])")
            .map(way -> Pattern.compile(way, Pattern.CASE_INSENSITIVE))
            .toList();

    private static final Pattern INDEXED =
            Pattern.compile("(?:\\w++[,;])?()" + NUMBER + "[,;]()" + NUMBER + "(?![^\\n])");
    private static final Pattern HEADING = Pattern.compile(
            "(?i)[ \\t|#]*+((?:queen|id|index)?[,;])??" + AXIS + "[ \\t,;|]++" + AXIS + "[ \\t,;|]*+\\n[-:|,; \\n]*+");
    private static final Pattern COUNT = Pattern.compile("[ \\t]*+(\\d{1,9})[ \\t,;]*+\\n");
    private static final Pattern OPENING =
            Pattern.compile("\\s*+(?:[\\[({](?=\\s*+[\\[({<]|\\d++[-/:]\\s?\\d|[Qqx]_?\\d++ =)|\\{)");
    private static final Pattern COLUMN_AXIS = Pattern.compile("(?i)[cfxj].*");

    /** Row, column, row, column and so on. */
    final Numbers numbers = new Numbers();

    /** The number on a line of its own above the pairs, or -1. */
    int count = -1;

    /** Words, a heading or an outer bracket show that these are pairs, even if there is only one. */
    boolean isPlainlyPairs;

    private PairList() {}

    /** The pairs that begin here, perhaps none, and at most so many. */
    static PairList read(Text text, int most) {
        PairList list = new PairList();
        Matcher count = text.take(COUNT);
        list.count = count == null ? -1 : Integer.parseInt(count.group(1));
        Matcher heading = text.take(HEADING);
        boolean columnFirst =
                heading != null && COLUMN_AXIS.matcher(heading.group(2)).matches();
        boolean isIndexed = heading != null && heading.group(1) != null;
        boolean isBracketed = text.skip(OPENING);
        list.isPlainlyPairs = heading != null || isBracketed || list.count == 1;
        Place end = text.place();
        text.skipAll(" \t\n|");
        Pattern way = isIndexed
                ? INDEXED
                : WAYS.stream().filter(text::isAt).findFirst().orElse(null);
        for (Matcher pair; way != null && list.size() < most && (pair = text.take(way)) != null; ) {
            String axis = Objects.requireNonNullElse(pair.group(1), "");
            boolean swapped =
                    columnFirst || (!axis.isEmpty() && COLUMN_AXIS.matcher(axis).matches());
            int row = Integer.parseInt(pair.group(swapped ? 4 : 2));
            if (!isBracketed && text.line() > end.line() && list.isAWholeBoard() && row == list.numbers.get(0)) {
                break;
            }
            list.isPlainlyPairs |= !axis.isEmpty() || "Qq(".indexOf(pair.group().charAt(0)) >= 0;
            if (pair.groupCount() < 5 || pair.group(5).equals("1")) {
                list.numbers.add(row, text.line());
                list.numbers.add(Integer.parseInt(pair.group(swapped ? 2 : 4)), text.line());
            }
            end = text.place();
            Comments.skipAll(text, ",;|");
        }
        if (!isBracketed || list.size() == 0) {
            text.returnTo(end);
        } else if (!text.takeAny("])}")) {
            throw text.unexpected("a pair of a row and a column");
        }
        list.numbers.requireHeap();
        return list;
    }

    int size() {
        return numbers.size() / 2;
    }

    private boolean isAWholeBoard() {
        return size() > 3 && numbers.greatest() - numbers.least() + 1 == size();
    }

    /** The squares of a board of size n, counting from a base. */
    static List<Square> squares(Numbers numbers, int n, int base) {
        numbers.requireHeap()
                .requireWithin(base, n - 1 + base, "a row or column from " + base + " to " + (n - 1 + base));
        return IntStream.range(0, numbers.size() / 2)
                .mapToObj(i -> new Square(numbers.get(2 * i) - base, numbers.get(2 * i + 1) - base))
                .toList();
    }
}
