package nqueens.present;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import nqueens.internal.words.Text;
import nqueens.notation.Orientation;
import nqueens.search.Result;
import nqueens.search.Shortage;
import nqueens.search.Shortage.Kind;

/** Why a puzzle has no solution, for people and for programs. Both give the lines as the board is drawn. */
public record ShortageWords(Shortage shortage, int n, Naming naming) {
    private static final int MOST_RUNS = 16;

    public static Optional<ShortageWords> of(Result result, Naming naming) {
        return result.shortage()
                .map(found -> new ShortageWords(found, result.puzzle().size(), naming));
    }

    /** Such as "3 rows (0, 4, 7) need a queen each, but their open squares lie on only 2 columns (1, 5)". */
    public String sentence() {
        if (shortage.shared().isEmpty()) {
            return named(shortage.kind(), shortage.lines()) + " has no square left";
        }
        return named(shortage.kind(), shortage.lines()) + " need a queen each, but their open squares lie on only "
                + named(shortage.sharedKind(), shortage.shared());
    }

    public Json.Fields fields() {
        return json -> json.put("kind", drawn(shortage.kind()))
                .put("lines", shortage.lines())
                .put("sharedKind", drawn(shortage.sharedKind()))
                .put("shared", drawn(shortage.sharedKind(), shortage.shared()));
    }

    private String named(Kind held, List<Integer> lines) {
        String noun = switch (drawn(held)) {
            case ROWS -> "row";
            case COLUMNS -> "column";
            case RISING -> "rising diagonal";
            case FALLING -> "falling diagonal";
        };
        String numbers = runs(held, drawn(held, lines));
        return lines.size() == 1 ? noun + " " + numbers : Text.counted(lines.size(), noun) + " (" + numbers + ")";
    }

    /** Such as "0 to 3, 7, 9"; a long list is cut. */
    private String runs(Kind held, List<Integer> lines) {
        StringJoiner text = new StringJoiner(", ");
        for (int from = 0, runs = 0; from < lines.size(); runs++) {
            if (runs == MOST_RUNS) {
                return text + " and " + (lines.size() - from) + " more";
            }
            int to = from;
            while (to + 1 < lines.size() && lines.get(to + 1) == lines.get(to) + 1) {
                to++;
            }
            to = to - from < 2 ? from : to;
            text.add(label(held, lines.get(from)) + (to > from ? " to " + label(held, lines.get(to)) : ""));
            from = to + 1;
        }
        return text.toString();
    }

    /** Diagonals keep the numbers that a puzzle's file gives them, whatever the base. */
    private String label(Kind held, int line) {
        boolean isDiagonal = held == Kind.RISING || held == Kind.FALLING;
        return isDiagonal ? Integer.toString(line) : naming.label(line, drawn(held) == Kind.ROWS);
    }

    private Kind drawn(Kind held) {
        if (naming.by() == Orientation.ROWS) {
            return held;
        }
        return held == Kind.ROWS ? Kind.COLUMNS : held == Kind.COLUMNS ? Kind.ROWS : held;
    }

    private List<Integer> drawn(Kind held, List<Integer> lines) {
        return naming.by() == Orientation.COLUMNS && held == Kind.FALLING
                ? lines.stream().map(line -> 2 * n - 2 - line).sorted().toList()
                : lines;
    }
}
