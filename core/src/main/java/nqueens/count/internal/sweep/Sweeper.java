package nqueens.count.internal.sweep;

import nqueens.count.internal.kernel.Loops;

/** All that one thread needs to sweep: its inner loops, and for each colour a tally and room for the queues. */
public record Sweeper(Loops loops, Tally black, Tally white, Arena blackArena, Arena whiteArena) {
    public Sweeper(Loops loops) {
        this(loops, Tally.CARRY_AT, Arena.MOST_KEPT);
    }

    /** Tests lower the two thresholds, to reach on small boards what only large ones do. */
    public Sweeper(Loops loops, int carryAt, int mostKept) {
        this(
                loops,
                new Tally(loops.lanes, carryAt),
                new Tally(loops.lanes, carryAt),
                new Arena(mostKept),
                new Arena(mostKept));
    }
}
