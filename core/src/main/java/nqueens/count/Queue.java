package nqueens.count;

/**
 * The placements that a sheet must meet, laid out so that a kernel runs through them with no branch to mispredict.
 *
 * <p>An entry is the parts of one placement (see {@link Parts#of}). A chunk is four entries of one group; its first
 * also names the slot in which the kernel stores its running total. The chunks of a run share a slot, so the last one's
 * total stays, and a run's counts are the difference between its slot and the one before.
 */
final class Queue {
    static final int CHUNK = 4;
    /** A lane is a byte, and a placement adds at most 8 to it: 28 * 8 = 224 fits. */
    static final int PER_RUN = 28;
    /** Runs are swept this many at a time, so that their slots stay in the first-level cache. */
    static final int SLOTS = 64;

    /** How to fill the table of parts. */
    final long[] links;

    final long[] entries;
    /** Whether the entries outlast the making of the next queue. */
    final boolean isKept;
    /** Where each run begins in {@link #entries}, and where the last ends. */
    final int[] startOfRun;

    final int[] groupOfRun;
    /** How many runs the first g groups have. */
    final int[] runsBefore;

    /** Queues the placements whose bits are set in {@code chosen}; group g's begin at {@code start[g]}. */
    Queue(long[] parts, int[] start, long[] chosen, long[] links, Arena arena) {
        this.links = links;
        int groups = start.length - 1;
        int[] chosenBefore = chosenBefore(start, chosen);
        runsBefore = new int[groups + 1];
        int length = 0;
        for (int group = 0; group < groups; group++) {
            int size = chosenBefore[group + 1] - chosenBefore[group];
            runsBefore[group + 1] = runsBefore[group] + (size + PER_RUN - 1) / PER_RUN;
            length += padded(size);
        }
        Arena.Room room = arena.take(length);
        entries = room.entries();
        isKept = room.isKept();
        groupOfRun = new int[runsBefore[groups]];
        startOfRun = new int[groupOfRun.length + 1];
        startOfRun[0] = room.from();
        for (int group = 0; group < groups; group++) {
            int size = chosenBefore[group + 1] - chosenBefore[group];
            copyChosen(parts, chosen, start[group], size, startOfRun[runsBefore[group]]);
            for (int run = runsBefore[group]; run < runsBefore[group + 1]; run++, size -= PER_RUN) {
                groupOfRun[run] = group;
                startOfRun[run + 1] = startOfRun[run] + padded(Math.min(size, PER_RUN));
                nameSlot(run);
            }
        }
    }

    private static int padded(int size) {
        return (size + CHUNK - 1) & -CHUNK;
    }

    private static int[] chosenBefore(int[] start, long[] chosen) {
        int[] beforeWord = new int[chosen.length];
        for (int word = 1; word < chosen.length; word++) {
            beforeWord[word] = beforeWord[word - 1] + Long.bitCount(chosen[word - 1]);
        }
        int[] before = new int[start.length];
        for (int group = 0; group < start.length; group++) {
            int word = start[group] / Long.SIZE;
            before[group] = beforeWord[word] + Long.bitCount(chosen[word] & ((1L << start[group]) - 1));
        }
        return before;
    }

    private void copyChosen(long[] parts, long[] chosen, int from, int count, int to) {
        if (count == 0) {
            return;
        }
        int end = to + padded(count);
        entries[end - 1] =
                entries[end - 2] = entries[end - 3] = Fields.pack(Parts.NOTHING, Parts.NOTHING, Parts.NOTHING, 0);
        int word = from / Long.SIZE;
        long rest = chosen[word] & -1L << from;
        for (int at = to; at != to + count; rest &= rest - 1) {
            while (rest == 0) {
                rest = chosen[++word];
            }
            entries[at++] = parts[word * Long.SIZE + Long.numberOfTrailingZeros(rest)];
        }
    }

    private void nameSlot(int run) {
        for (int at = startOfRun[run]; at != startOfRun[run + 1]; at += CHUNK) {
            entries[at] |= Fields.pack(0, 0, 0, run % SLOTS);
        }
    }
}
