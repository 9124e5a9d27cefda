package nqueens.cli.option;

import java.util.Locale;
import nqueens.notation.Notation;

/** The formats in which commands write boards. */
public final class BoardFormats {
    public static final String NAMES = "list grid digits squares fen leetcode csv json";

    private BoardFormats() {}

    public static Notation notation(String format) {
        return Notation.valueOf(format.toUpperCase(Locale.ROOT));
    }
}
