package nqueens.notation.internal.forms;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqueens.Board;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Numbers;
import nqueens.notation.internal.text.Place;
import nqueens.notation.internal.text.Text;

/** The textbook's digits, such as {@code 43254323}: each column's row, from 1 at the bottom. With a 0, a plain list. */
public final class DigitsForm {
    private static final Pattern DIGITS = Pattern.compile(
            "[ \\t,;]*+[" + Text.QUOTES + "]?+(\\d{2,}+)[" + Text.QUOTES + "]?+(?=[ \\t,;.]*+(?:\\n|\\z|[#%]|//))");
    private static final Pattern THREE_LINES = Pattern.compile("(\\d{4,9}+)\\s++(\\d{4,9}+)\\s++(\\d{4,9}+)\\n");
    private static final Pattern NAMES_A_BOARD =
            Pattern.compile("(?i).*\\b(solution|board|state|chromosome)\\b.*|\\W*+\\d++\\W++|");

    private DigitsForm() {}

    public static List<Found> read(Text text, Hints hints) {
        Matcher match = text.take(DIGITS);
        boolean isOneCell = match != null
                && hints.purpose == Hints.Purpose.PUZZLE
                && match.start(1) > 1
                && match.group().contains(",");
        if (match == null || isOneCell) {
            return List.of();
        }
        String digits = match.group(1);
        int n = digits.length();
        Numbers numbers = new Numbers();
        digits.chars().forEach(digit -> numbers.add(digit - '0', text.line()));
        if (hints.mayGuess()
                && !Surroundings.isAllThereIs(text, hints)
                && isJustANumber(digits, numbers, text, hints)) {
            return List.of();
        }
        if (n > (numbers.hasZero() ? 10 : 9)) {
            throw Misfit.at(
                    text.line(),
                    "found " + n + " digits in a row, too many for one digit a queen; separate the numbers");
        }
        if (numbers.hasZero()) {
            Found list = Columns.of(numbers, hints, "list");
            list.makesNoSense = n > 4 && numbers.greatest() == 1;
            return List.of(list);
        }
        numbers.requireWithin(1, n, "a row from 1 to " + n + ", as there are " + n + " digits");
        return List.of(Found.ofBoard(
                "digits",
                1,
                true,
                Board.adopt(numbers.stream().map(rank -> n - rank).toArray())));
    }

    /** Whether three permutations in digits come next. Few lists of one number a line could begin so. */
    static boolean beginsSeveral(Text text) {
        Matcher lines = text.peek(THREE_LINES);
        return lines != null
                && IntStream.rangeClosed(1, 3)
                        .mapToObj(lines::group)
                        .allMatch(line -> line.chars()
                                        .filter(digit -> digit - '0' <= line.length())
                                        .distinct()
                                        .count()
                                == line.length());
    }

    /** Among other lines, a number may be the size of the board below, or a statistic. */
    private static boolean isJustANumber(String digits, Numbers numbers, Text text, Hints hints) {
        int n = digits.length();
        boolean isLikeTheLast = hints.previous != null && hints.previous.size() == n;
        if (n < 4
                || n > 10
                || !NAMES_A_BOARD.matcher(hints.label).matches()
                || (hints.previous != null && !isLikeTheLast)) {
            return true;
        }
        Place end = text.place();
        text.skipAll(" \t,;\n");
        int nextLength = text.peekLine(Short.MAX_VALUE).length();
        text.returnTo(end);
        return nextLength >= Math.min(Short.MAX_VALUE, Math.max(1000, Long.parseLong(digits)))
                || (numbers.greatest() > n && !isLikeTheLast && nextLength != n);
    }
}
