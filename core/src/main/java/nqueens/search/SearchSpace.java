package nqueens.search;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;

/** Words for a search that is unlikely to finish. */
final class SearchSpace {
    private SearchSpace() {}

    static Optional<String> ofBacktracking(String name, int n, boolean all) {
        return n < (all ? 17 : 34) ? Optional.empty() : Optional.of(warning(name, "prunes", n));
    }

    static String warning(String name, String verb, int n) {
        BigDecimal permutations = BigDecimal.ONE;
        for (int factor = 2; factor <= n; factor++) {
            permutations = permutations.multiply(BigDecimal.valueOf(factor));
        }
        return String.format(
                Locale.ROOT,
                "%s %s a space of %d! = %.2e permutations and may not finish",
                name,
                verb,
                n,
                permutations);
    }
}
