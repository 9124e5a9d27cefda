package nqueens.count.internal.scheme.necklace;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import nqueens.count.internal.geometry.Sets;

/**
 * Sets of lines that are joined end to end, like the beads of a necklace. A set's orbit is its rotations and their mirror
 * images. Its key is the least of those.
 */
final class Orbits {
    private Orbits() {}

    /** Moves each line on by one place; the last goes round to the front. */
    static int rotate(int set, int width) {
        return (set << 1 | set >>> (width - 1)) & ((1 << width) - 1);
    }

    /** The orbits of the sets of one size, by ascending key. Each is in ascending order, so its key comes first. */
    static List<int[]> all(int size, int width, boolean withComplements) {
        List<int[]> orbits = new ArrayList<>();
        BitSet seen = new BitSet();
        for (int set : Sets.ofSize(size, width)) {
            if (!seen.get(set)) {
                BitSet orbit = new BitSet();
                addImages(set, width, orbit);
                if (withComplements) {
                    addImages(Sets.complement(set, width), width, orbit);
                }
                orbits.add(orbit.stream().toArray());
                seen.or(orbit);
            }
        }
        return orbits;
    }

    private static void addImages(int set, int width, BitSet orbit) {
        for (int turn = 0, image = set; turn < width; turn++, image = rotate(image, width)) {
            orbit.set(image);
            orbit.set(Sets.reverse(image, width));
        }
    }
}
