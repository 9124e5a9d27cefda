package nqueens.count.internal.scheme.necklace;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import nqueens.count.internal.geometry.Sets;
import nqueens.count.internal.geometry.SubBoard;
import nqueens.count.internal.sweep.Arena;
import nqueens.count.internal.sweep.Group;
import nqueens.count.internal.sweep.Labels;
import nqueens.count.internal.sweep.Placements;
import nqueens.count.internal.sweep.Strip;

/**
 * The column sets of one colour at one level. Columns that are a slide or a mirror image of each other have the same
 * count, so just one of them has a cell. Thread-safe.
 *
 * <p>That one is mirrored so that its even columns read as the lesser number, and slid two columns at a time until it
 * touches the left edge. So either its even set has the first column, and meets every odd set; or its odd set has, and
 * the even set lies further in. The even set may then reach one column past the board.
 */
final class SlidingColumns {
    final SubBoard board;
    final Labels labels;
    private final int half;

    /**
     * The odd sets, which are the strips' groups. Those that have the first column come first, by rising key,
     * and the others follow by falling key. So a later level's are a stretch of an earlier level's.
     */
    private final int[] oddSets;

    /** The even sets, which are the sheets' groups. */
    private final int[] evenSets;

    private final int[] firstCell;
    private final int[] groupOfEvenSet;
    private final int[] groupOfOddSet;
    private final Map<List<Integer>, Pool> pools = new ConcurrentHashMap<>();

    /** @param sets closed under turning and mirroring */
    SlidingColumns(int n, int[] sets) {
        half = n / 2;
        board = new SubBoard(n, 0, 0);
        int queens = Integer.bitCount(sets[0]);
        labels = new Labels(board, queens, queens);
        int[] atEdge = IntStream.of(sets).filter(set -> set % 2 == 1).toArray();
        oddSets = IntStream.concat(
                        IntStream.of(atEdge),
                        IntStream.range(0, sets.length)
                                .map(i -> sets[sets.length - 1 - i])
                                .filter(set -> set % 2 == 0))
                .toArray();
        evenSets = IntStream.of(atEdge)
                .filter(set -> set <= Sets.lowered(Integer.reverse(set)))
                .flatMap(set -> IntStream.iterate(set, slid -> slid < 2 << half, slid -> slid << 1))
                .toArray();
        firstCell = new int[evenSets.length + 1];
        groupOfEvenSet = new int[2 << half];
        for (int group = 0; group < evenSets.length; group++) {
            firstCell[group + 1] = firstCell[group] + (evenSets[group] % 2 == 1 ? oddSets.length : atEdge.length);
            groupOfEvenSet[evenSets[group]] = group;
        }
        groupOfOddSet = new int[1 << half];
        for (int group = 0; group < oddSets.length; group++) {
            groupOfOddSet[oddSets[group]] = group;
        }
    }

    int cells() {
        return firstCell[evenSets.length];
    }

    /** The cell that has the count of these even and odd columns. */
    int cellOf(int even, int odd) {
        boolean isMirrored = Sets.lowered(Integer.reverse(even)) < Sets.lowered(even);
        // The mirror stands on an even column, so even column i goes to half - i, and odd column i to half - 1 - i.
        int evens = isMirrored ? Sets.reverse(even, half + 1) : even;
        int odds = isMirrored ? Sets.reverse(odd, half) : odd;
        int slide = Integer.numberOfTrailingZeros(evens | odds);
        return firstCell[groupOfEvenSet[evens >>> slide]] + groupOfOddSet[odds >>> slide];
    }

    int evenSets() {
        return evenSets.length;
    }

    /** Where this level's odd sets begin among a strip's groups. */
    int firstGroupIn(Strip strip) {
        return strip.groupOf(oddSets[0]);
    }

    int oddSets() {
        return oddSets.length;
    }

    /** How many cells the even set of this index has: one for each of the first odd sets. */
    int reach(int evenSet) {
        return firstCell[evenSet + 1] - firstCell[evenSet];
    }

    int firstCell(int evenSet) {
        return firstCell[evenSet];
    }

    /** The placements on these even rows, for each even set. */
    List<Group> groups(int evenRows) {
        Placements placements = new Placements(board.widened(), evenRows, evenSets, evenSets.length, labels);
        return IntStream.range(0, evenSets.length)
                .mapToObj(set -> new Group(placements, set, reach(set)))
                .toList();
    }

    Pool pool(List<Integer> evenRows, int lanes) {
        return pools.computeIfAbsent(evenRows, rowSets -> new Pool(this, rowSets, lanes));
    }

    Strip strip(int oddRows, Arena arena) {
        return new Strip(board.partner(), oddRows, oddSets, oddSets.length, labels, arena);
    }
}
