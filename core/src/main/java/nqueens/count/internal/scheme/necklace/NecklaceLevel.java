package nqueens.count.internal.scheme.necklace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The terms of one class whose Re is in one {@linkplain Orbits orbit}. Turning a necklace leaves its keys alone, so it
 * stays on its level. Only the Ce whose key is at least the level's are counted: the other terms are transposes of these.
 */
final class NecklaceLevel {
    final Rules rules;

    /** The level's own orbit. */
    final int[] evenRowSets;

    /** The orbits of its Ro, which are those of its Co too. */
    final List<int[]> oddOrbits;

    /** Its Ce and its Co, by ascending key. */
    final int[] evenSets;

    final int[] oddSets;
    final double workPerStep;

    private NecklaceLevel(Rules rules, List<int[]> evenOrbits, @Nullable NecklaceLevel before) {
        this.rules = rules;
        evenRowSets = evenOrbits.get(0);
        oddOrbits = rules.oddOrbits(evenOrbits);
        evenSets = evenOrbits.stream().flatMapToInt(Arrays::stream).toArray();
        // On an odd board every level has the same Ro, so they share one array.
        oddSets = before != null && before.oddOrbits.size() == oddOrbits.size()
                ? before.oddSets
                : oddOrbits.stream().flatMapToInt(Arrays::stream).toArray();
        workPerStep = rules.workPerTerm() * evenSets.length * oddSets.length / (rules.n % 2 + 1);
    }

    /** By ascending key. */
    static List<NecklaceLevel> all(Rules rules) {
        List<int[]> orbits = Orbits.all(rules.evenQueens, rules.evens, rules.areColoursEqual());
        List<NecklaceLevel> levels = new ArrayList<>();
        for (int from = 0; from < orbits.size(); from++) {
            levels.add(new NecklaceLevel(
                    rules, orbits.subList(from, orbits.size()), from == 0 ? null : levels.get(from - 1)));
        }
        return levels;
    }

    int key() {
        return evenRowSets[0];
    }

    /** Whether the Ro of this key go with the level. */
    boolean has(int oddKey) {
        return oddKey >= oddSets[0];
    }

    /** The weight of the Ce and the Co of these indexes. The sets of the level's own orbit come first. */
    int columnWeight(int ce, int co) {
        return rules.columnWeight(evenSets[ce], ce < evenRowSets.length, co < evenRowSets.length);
    }
}
