package nqueens.count.internal.scheme.necklace;

import java.util.Arrays;
import nqueens.count.internal.geometry.Sets;

/** Sets of lines that are joined end to end, like the beads of a necklace. */
final class Orbits {
    private Orbits() {}

    /** Moves each line down by so many places; the first lines go round to the end. */
    static int rotate(int set, int by, int width) {
        return (set >>> by | set << (width - by)) & ((1 << width) - 1);
    }

    /** The rotations and mirror images of a set, and those of its complement if that has the same size; ascending. */
    static int[] of(int set, int width) {
        int[] images = new int[(2 * Integer.bitCount(set) == width ? 4 : 2) * width];
        for (int i = 0; i < images.length; i++) {
            int image = rotate(i / width % 2 == 0 ? set : Sets.reverse(set, width), i % width, width);
            images[i] = i < 2 * width ? image : Sets.complement(image, width);
        }
        Arrays.sort(images);
        int distinct = 0;
        for (int image : images) {
            if (distinct == 0 || image != images[distinct - 1]) {
                images[distinct++] = image;
            }
        }
        return Arrays.copyOf(images, distinct);
    }
}
