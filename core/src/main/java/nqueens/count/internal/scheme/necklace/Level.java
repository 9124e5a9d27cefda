package nqueens.count.internal.scheme.necklace;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The terms of one class whose Re is in one {@linkplain Orbits orbit}. Turning a necklace leaves its keys alone, so it
 * stays on its level. Only the Ce whose key is at least the level's are counted: the other terms are transposes of these.
 */
final class Level {
    final Rules rules;

    /** The level's own orbit. */
    final int[] evenRowSets;

    /** The orbits of its Ro, which are those of its Co too. */
    final List<int[]> oddOrbits;

    /** Its Ce and its Co, by ascending key. */
    final int[] evenSets;

    final int[] oddSets;
    final double workPerStep;

    private Level(Rules rules, List<int[]> evenOrbits) {
        this.rules = rules;
        evenRowSets = evenOrbits.get(0);
        oddOrbits = rules.oddOrbits(evenOrbits);
        evenSets = evenOrbits.stream().flatMapToInt(Arrays::stream).toArray();
        oddSets = oddOrbits.stream().flatMapToInt(Arrays::stream).toArray();
        workPerStep = rules.workPerTerm() * evenSets.length * oddSets.length / (rules.n % 2 + 1);
    }

    /** By ascending key. */
    static List<Level> all(Rules rules) {
        List<int[]> orbits = Orbits.all(rules.evenQueens, rules.evens, rules.areColoursEqual());
        return IntStream.range(0, orbits.size())
                .mapToObj(from -> new Level(rules, orbits.subList(from, orbits.size())))
                .toList();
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
