package nqueens.notation.internal.forms;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqueens.Board;
import nqueens.notation.internal.text.Place;
import nqueens.notation.internal.text.Text;

/**
 * A drawing whose empty squares cannot be counted, as they are spaces or have other text beside them. Each line has one
 * queen, and how far along it stands gives its column. That is sure only if every column has a queen.
 */
public final class AlignedForm {
    private static final Pattern ROW =
            Pattern.compile("([-+.|_ \\d]*+)(?:[Q\u265b\u2655](?!\\p{L})[-+.|_* \\d]*+|[#*X] *+)(?=\\n|\\z)");
    private static final Pattern RULE = Pattern.compile("[-=+_ ]++\\n");
    private static final int LEAST_SIZE = 4;

    private AlignedForm() {}

    public static List<Found> read(Text text, Hints hints) {
        Set<Integer> places = new LinkedHashSet<>();
        Set<Integer> marksInRows = new HashSet<>();
        text.skip(RULE);
        Place end = text.place();
        for (Matcher row = text.peek(ROW);
                row != null && text.place().column() == 1 && places.add(row.end(1));
                row = text.peek(ROW)) {
            marksInRows.add(row.group().replace(" ", "").length());
            text.skipToLineEnd();
            end = text.place();
            text.next();
        }
        boolean goesOn = text.isAt(ROW);
        text.returnTo(end);
        int n = places.size();
        int[] sorted = places.stream().mapToInt(Integer::intValue).sorted().toArray();
        boolean isEvenlySpaced =
                IntStream.range(2, n).allMatch(i -> sorted[i] - sorted[i - 1] == sorted[1] - sorted[0]);
        // A row with n marks belongs to an ordinary grid, which is held to stricter rules.
        if (n < LEAST_SIZE
                || goesOn
                || !isEvenlySpaced
                || (hints.mayGuess() && marksInRows.contains(n))
                || hints.purpose == Hints.Purpose.PUZZLE) {
            return List.of();
        }
        Found found = Found.ofBoard(
                "aligned",
                0,
                false,
                Board.adopt(places.stream()
                        .mapToInt(place -> Arrays.binarySearch(sorted, place))
                        .toArray()));
        found.isUnusual = true;
        return List.of(found);
    }
}
