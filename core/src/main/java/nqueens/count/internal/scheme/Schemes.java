package nqueens.count.internal.scheme;

import java.util.List;
import nqueens.count.internal.scheme.coloursplit.ColourSplitScheme;
import nqueens.count.internal.scheme.necklace.NecklaceScheme;
import nqueens.count.internal.task.Scheme;

/** The one list of schemes. */
public final class Schemes {
    public static final List<String> NAMES = List.of(ColourSplitScheme.NAME, NecklaceScheme.NAME);

    /** Below this size the count is over before the JIT has compiled the larger scheme's code. */
    private static final int LEAST_FOR_NECKLACES = 20;

    private Schemes() {}

    public static Scheme named(String name, int n) {
        return switch (name) {
            case ColourSplitScheme.NAME -> new ColourSplitScheme(n);
            case NecklaceScheme.NAME -> new NecklaceScheme(n);
            default -> throw new IllegalArgumentException(name);
        };
    }

    public static Scheme fastest(int n) {
        return n < LEAST_FOR_NECKLACES ? new ColourSplitScheme(n) : new NecklaceScheme(n);
    }
}
