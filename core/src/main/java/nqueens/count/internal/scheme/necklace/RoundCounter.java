package nqueens.count.internal.scheme.necklace;

import java.util.List;
import nqueens.count.internal.sweep.Arena;
import nqueens.count.internal.sweep.Strip;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.task.Scheme;

/** Goes round necklaces on one thread, and sweeps a colour only when its rows have changed. */
final class RoundCounter {
    private final Sweeper sweeper;

    /** For each necklace: black's cells, and the {@linkplain LevelTables#fold factors} that white's make. */
    private int[][] blackCells = {};

    private int[][] factors = {};
    private int[][] whiteCells = {};

    /** White's cells are read in no order, and a copy fetches them into the cache far faster than that would. */
    private int[] cachedCells = {};

    RoundCounter(Sweeper sweeper) {
        this.sweeper = sweeper;
    }

    /** The rounds have one Ro and consecutive levels. The first level has every column of the others, so its strips serve all. */
    long sum(List<Round> rounds, List<LevelTables> levels) {
        LevelTables first = levels.get(0);
        int necklaces = rounds.stream().mapToInt(Round::necklaces).sum();
        blackCells = roomFor(blackCells, necklaces, first.black.cells());
        factors = roomFor(factors, necklaces, first.black.cells());
        whiteCells = roomFor(
                whiteCells,
                rounds.stream()
                        .mapToInt(round -> round.isWhole ? round.necklaces() : 1)
                        .max()
                        .orElse(0),
                first.white.cells());
        cachedCells = cachedCells.length >= first.white.cells() ? cachedCells : new int[first.white.cells()];
        long sum = 0;
        for (int step = 0; step < rounds.get(0).steps(); step++) {
            Lazy<Strip> black = strip(first.black, rounds.get(0).rows(step, 0, true), sweeper.blackArena());
            Lazy<Strip> white = strip(first.white, rounds.get(0).rows(step, 0, false), sweeper.whiteArena());
            for (int i = 0, from = 0; i < rounds.size(); from += rounds.get(i++).necklaces()) {
                sum = Math.addExact(sum, sumStep(rounds.get(i), step, levels.get(i), black, white, from));
            }
        }
        return Math.multiplyExact(sum, Scheme.DIVISOR);
    }

    private static Lazy<Strip> strip(SlidingColumns columns, int rows, Arena arena) {
        return new Lazy<>(() -> columns.strip(Round.odd(rows), arena));
    }

    private long sumStep(Round round, int step, LevelTables level, Lazy<Strip> black, Lazy<Strip> white, int from) {
        for (Recount recount : Recount.at(round, step, true)) {
            count(
                    level.black,
                    recount,
                    black.get(),
                    recount.necklaces().stream()
                            .map(necklace -> blackCells[from + necklace])
                            .toArray(int[][]::new));
        }
        for (Recount recount : Recount.at(round, step, false)) {
            count(level.white, recount, white.get(), whiteCells);
            for (int i = 0; i < recount.necklaces().size(); i++) {
                System.arraycopy(whiteCells[i], 0, cachedCells, 0, level.white.cells());
                level.fold(cachedCells, factors[from + recount.necklaces().get(i)]);
            }
        }
        long sum = 0;
        for (int necklace = from; necklace < from + round.necklaces(); necklace++) {
            sum = Math.addExact(sum, level.dot(blackCells[necklace], factors[necklace]));
        }
        return Math.multiplyExact(sum, round.weight);
    }

    private void count(SlidingColumns columns, Recount recount, Strip strip, int[][] cells) {
        columns.pool(recount.evenRows(), sweeper.loops().lanes).count(strip, sweeper.loops(), sweeper.black(), cells);
    }

    private static int[][] roomFor(int[][] old, int tables, int cells) {
        return old.length >= tables && old[0].length >= cells ? old : new int[tables][cells];
    }
}
