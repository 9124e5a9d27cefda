package nqueens.cli;

import java.util.Locale;
import nqueens.notation.Notation;

/** The formats in which commands write boards. */
final class BoardFormats {
    static final String NAMES = "list grid digits squares fen leetcode csv json";

    private BoardFormats() {}

    static Notation notation(String format) {
        return Notation.valueOf(format.toUpperCase(Locale.ROOT));
    }
}
