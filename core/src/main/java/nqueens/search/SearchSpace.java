package nqueens.search;

import java.math.BigDecimal;
import java.util.Locale;

/** Words for a search that is unlikely to finish. */
final class SearchSpace {
    private SearchSpace() {}

    static String warning(String name, String verb, int n) {
        BigDecimal permutations = BigDecimal.ONE;
        for (int factor = 2; factor <= n; factor++) {
            permutations = permutations.multiply(BigDecimal.valueOf(factor));
        }
        return String.format(
                Locale.ROOT,
                "%s %s a space of %d! = %.2e permutations and may not finish; --time-limit or Ctrl-C stops it",
                name,
                verb,
                n,
                permutations);
    }
}
