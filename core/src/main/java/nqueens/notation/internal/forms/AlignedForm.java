package nqueens.notation.internal.forms;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqueens.Board;
import nqueens.notation.internal.blocks.Row;
import nqueens.notation.internal.blocks.Table;

/**
 * A drawing whose empty squares cannot be counted, as they are spaces or have other text beside them. Each line has one
 * queen, and how far along it stands gives its column. That is sure only if every column has a queen.
 */
final class AlignedForm {
    private static final Pattern ROW =
            Pattern.compile("([-+.|_ \\d]*+)(?:[Q\u265b\u2655](?!\\p{L})[-+.|_* \\d]*+|[#*X] *+)");
    private static final int LEAST_SIZE = 4;

    private AlignedForm() {}

    static List<Candidate> read(Table table, Context context) {
        List<Row> rows = table.rows().stream()
                .dropWhile(row -> row.isFiller() && row.cells().size() > 1)
                .toList();
        int n = rows.size();
        int[] places = new int[n];
        for (int i = 0; i < n; i++) {
            Matcher row = ROW.matcher(rows.get(i).text());
            // A row with n marks belongs to an ordinary grid, which is held to stricter rules.
            if (!row.matches()
                    || (context.settings().mayGuess()
                            && rows.get(i).text().replace(" ", "").length() == n)) {
                return List.of();
            }
            places[i] = row.end(1);
        }
        int[] sorted = IntStream.of(places).sorted().distinct().toArray();
        if (n < LEAST_SIZE
                || sorted.length < n
                || context.settings().wantsPuzzle()
                || IntStream.range(2, n).anyMatch(i -> sorted[i] - sorted[i - 1] != sorted[1] - sorted[0])) {
            return List.of();
        }
        int[] columns = IntStream.of(places)
                .map(place -> Arrays.binarySearch(sorted, place))
                .toArray();
        return Candidate.only(table.line(), Found.ofBoard("aligned", 0, false, Board.adopt(columns)));
    }
}
