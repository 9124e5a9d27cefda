package nqueens.cli;

import java.util.Locale;
import java.util.Map;
import nqueens.notation.Notation;

/** The formats in which commands write boards. */
final class BoardFormats {
    static final String NAMES = "list grid digits squares fen leetcode csv json";
    static final Map<String, String> EXTENSIONS = Map.of("json", "json", "csv", "csv", "fen", "fen");

    private BoardFormats() {}

    static Notation notation(String format) {
        return Notation.valueOf(format.toUpperCase(Locale.ROOT));
    }
}
