package nqueens.count.internal.scheme.necklace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.count.internal.geometry.Sets;
import nqueens.count.internal.geometry.SubBoard;
import nqueens.count.internal.sweep.Labels;

/**
 * The necklaces of one class whose lesser key is the same. The key of a set of even or of odd lines is the least in its
 * {@linkplain Orbits#of orbit}, so turning a necklace leaves its two keys alone.
 */
final class Level {
    final int n;

    /** Black queens on each sub-board. */
    final int queens;

    /** The keys from this level's own on, ascending. */
    final int[] keys;

    /** The sets with this level's key, ascending. */
    final int[] evenRowSets;

    /** Every set with one of the {@link #keys}. These are the level's Ce, and its Co; those with its own key come first. */
    final int[] columnSets;

    private Level(int n, int queens, List<int[]> orbits) {
        this.n = n;
        this.queens = queens;
        keys = orbits.stream().mapToInt(orbit -> orbit[0]).toArray();
        evenRowSets = orbits.get(0);
        columnSets = orbits.stream().flatMapToInt(Arrays::stream).toArray();
    }

    /** By ascending key. */
    static List<Level> all(int n, int queens) {
        List<int[]> orbits = new ArrayList<>();
        BitSet seen = new BitSet();
        for (int set : Sets.ofSize(queens, n / 2)) {
            if (!seen.get(set)) {
                orbits.add(Orbits.of(set, n / 2));
                Arrays.stream(orbits.get(orbits.size() - 1)).forEach(seen::set);
            }
        }
        return IntStream.range(0, orbits.size())
                .mapToObj(from -> new Level(n, queens, orbits.subList(from, orbits.size())))
                .toList();
    }

    boolean areColoursEqual() {
        return 4 * queens == n;
    }

    /** A colour with the share s of the queens is tallied at that share of the turns, for that share of the columns. */
    double workPerStep() {
        SubBoard board = new SubBoard(n, 0, 0);
        double share = 2.0 * queens / n;
        double black = share * share * Labels.groupSize(board, queens);
        double white = (1 - share) * (1 - share) * Labels.groupSize(board, n / 2 - queens);
        return (black + white) * columnSets.length * columnSets.length;
    }
}
