package nqueens.count.internal.scheme.necklace;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.count.internal.sweep.Strip;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.task.TaskTime;

/** Times one recount of each colour and one join, and scales them up to a whole task, for an estimate. */
final class RoundTimer {
    private final Level level;
    private final Round round;
    private final Sweeper sweeper;
    private final LongSupplier nanos;
    private double own;
    private double stripping;
    private double shared;

    /** Keeps the JIT from dropping the join. */
    @SuppressWarnings("UnusedVariable")
    private long sink;

    private RoundTimer(Round round, Sweeper sweeper, LongSupplier nanos) {
        this.level = round.level;
        this.round = round;
        this.sweeper = sweeper;
        this.nanos = nanos;
    }

    static TaskTime measure(
            List<Round> rounds, int tasksInBand, Sweeper sweeper, SplittableRandom random, LongSupplier nanos) {
        RoundTimer timer = new RoundTimer(rounds.get(random.nextInt(rounds.size())), sweeper, nanos);
        timer.measure(random);
        double scale = rounds.stream().mapToDouble(Round::work).sum() / timer.round.work();
        return new TaskTime((timer.own * scale + timer.stripping) / 1e9, timer.shared * scale / 1e9, tasksInBand);
    }

    private void measure(SplittableRandom random) {
        long start = nanos.getAsLong();
        LevelTables tables = new LevelTables(level);
        shared += nanos.getAsLong() - start;
        int[] fuller = sweep(tables.fuller, true, random);
        int[] lighter = sweep(tables.lighter, false, random);
        int[] factors = new int[fuller.length];
        start = nanos.getAsLong();
        tables.fold(lighter, factors);
        long folded = nanos.getAsLong();
        sink = tables.dot(fuller, factors);
        own += (double) (nanos.getAsLong() - folded) * round.steps() * round.necklaces();
        own += (double) (folded - start)
                * recounts(false).mapToInt(some -> some.necklaces().size()).sum();
    }

    private Stream<Recount> recounts(boolean isFuller) {
        return IntStream.range(0, round.steps()).boxed().flatMap(step -> Recount.at(round, step, isFuller).stream());
    }

    /** Returns the cells of one row set. */
    private int[] sweep(SlidingColumns columns, boolean isFuller, SplittableRandom random) {
        List<Recount> recounts = recounts(isFuller).toList();
        Recount picked = recounts.get(random.nextInt(recounts.size()));
        int size = picked.necklaces().size();
        int[][] cells = new int[size][columns.cells()];

        long start = nanos.getAsLong();
        Pool pool = columns.pool(picked.evenRows(), sweeper.loops().lanes);
        pool.make();
        long sliced = nanos.getAsLong();
        Strip strip = columns.strip(Round.odd(round.rows(picked.step(), 0, isFuller)), sweeper.blackArena());
        long stripped = nanos.getAsLong();
        pool.count(strip, sweeper.loops(), sweeper.black(), cells);
        long sweeping = nanos.getAsLong() - stripped - strip.nanosOnKeptQueues();

        long strips = IntStream.range(0, round.steps())
                .filter(step -> !Recount.at(round, step, isFuller).isEmpty())
                .count();
        shared += (double) (sliced - start) / size * level.evenRowSets.length / (level.rules.areColoursEqual() ? 2 : 1);
        stripping += (double) (stripped - sliced + strip.nanosOnKeptQueues()) * strips;
        own += (double) sweeping
                / size
                * recounts.stream().mapToInt(some -> some.necklaces().size()).sum();
        return cells[0];
    }
}
