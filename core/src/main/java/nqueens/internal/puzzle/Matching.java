package nqueens.internal.puzzle;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/**
 * Hall's theorem: some lines can each have a partner of their own, unless k of them have only k - 1 between them. It
 * matches the lines in turn, each along a shortest augmenting path, and the first that fails shows such a set.
 */
public final class Matching {
    public static final int NONE = -1;

    /** The line that crosses another at one of its places, or {@link #NONE} if that square is closed. */
    public interface Crossings {
        int at(int line, int place);
    }

    private final Crossings crossings;
    private final int places;
    private final int[] lineOfPartner;
    private final int[] partnerOfLine;

    /** The lines that the search for a path has reached, in order, and the line that each was reached from. */
    private final int[] reached;

    private final int[] cameFrom;
    private final BitSet seen = new BitSet();

    private Matching(int lines, int places, int partners, Crossings crossings) {
        this.crossings = crossings;
        this.places = places;
        lineOfPartner = new int[partners];
        partnerOfLine = new int[lines];
        reached = new int[lines];
        cameFrom = new int[lines];
        Arrays.fill(lineOfPartner, NONE);
        Arrays.fill(partnerOfLine, NONE);
    }

    /** Lines that have too few partners between them, ascending, with none to spare; empty if there are no such lines. */
    public static int[] shortLines(int lines, int places, int partners, Crossings crossings) {
        return shortLines(lines, places, partners, crossings, lines).orElseThrow();
    }

    /** Likewise, but it gives up, with nothing, at the first search that must read over {@code most} lines. */
    public static Optional<int[]> shortLines(int lines, int places, int partners, Crossings crossings, int most) {
        Matching matching = new Matching(lines, places, partners, crossings);
        for (int line = 0; line < lines; line++) {
            if (!matching.augment(line, most)) {
                return matching.seen.cardinality() > most
                        ? Optional.empty()
                        : Optional.of(matching.seen.stream().toArray());
            }
        }
        return Optional.of(new int[0]);
    }

    private boolean augment(int first, int most) {
        seen.clear();
        seen.set(first);
        reached[0] = first;
        cameFrom[first] = NONE;
        for (int next = 0, end = 1; next < end && next < most; next++) {
            int line = reached[next];
            // Each line starts at a place of its own, so on a loose puzzle its first open square will do.
            for (int i = 0, place = line; i < places; i++, place = place + 1 == places ? 0 : place + 1) {
                int partner = crossings.at(line, place);
                if (partner == NONE) {
                    continue;
                }
                int holder = lineOfPartner[partner];
                if (holder == NONE) {
                    handDown(line, partner);
                    return true;
                }
                if (!seen.get(holder)) {
                    seen.set(holder);
                    cameFrom[holder] = line;
                    reached[end++] = holder;
                }
            }
        }
        return false;
    }

    /** The path's last line takes the free partner, and each leaves its own to the line before it. */
    private void handDown(int last, int free) {
        for (int line = last, partner = free; line != NONE; line = cameFrom[line]) {
            int released = partnerOfLine[line];
            partnerOfLine[line] = partner;
            lineOfPartner[partner] = line;
            partner = released;
        }
    }
}
