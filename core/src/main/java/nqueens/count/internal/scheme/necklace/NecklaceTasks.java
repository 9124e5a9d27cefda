package nqueens.count.internal.scheme.necklace;

import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.count.internal.scheme.coloursplit.TermClass;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.task.SharedTables;
import nqueens.count.internal.task.TaskCounter;
import nqueens.count.internal.task.TaskList;
import nqueens.count.internal.task.TaskTime;

/** The classes that are counted by necklaces. A task is a band of levels, with one orbit of Ro and a run of Re. */
final class NecklaceTasks implements TaskList {
    /** So many of a level's Re go in one task. Only on the largest boards is that not all of them. */
    private final int run;

    private final NavigableMap<Integer, List<Level>> bandByFirstTask = new TreeMap<>();
    private final int tasks;

    NecklaceTasks(int n, Predicate<TermClass> classes) {
        this(n, classes, n <= 24 ? 3 : 1, n <= 25 ? 2 * n : n <= 27 ? 7 : 1);
    }

    /** A band has {@code width} levels. If that is more than one, a run must be a whole level. */
    NecklaceTasks(int n, Predicate<TermClass> classes, int width, int run) {
        this.run = run;
        int next = 0;
        for (TermClass terms : Stream.of(TermClass.of(n)).filter(classes).toList()) {
            List<Level> levels = Level.all(Rules.of(terms));
            for (int from = 0; from < levels.size(); from += width) {
                bandByFirstTask.put(next, levels.subList(from, Math.min(levels.size(), from + width)));
                next += tasksOf(levels.get(from));
            }
        }
        tasks = next;
    }

    private int tasksOf(Level first) {
        return first.oddOrbits.size() * runsOf(first);
    }

    private int runsOf(Level first) {
        return (first.evenRowSets.length + run - 1) / run;
    }

    private List<Level> bandOf(int task) {
        return Objects.requireNonNull(bandByFirstTask.get(family(task)));
    }

    /** One for each level of the band that goes with the task's Ro. */
    List<Round> roundsOf(int task) {
        List<Level> band = bandOf(task);
        int inBand = task - family(task);
        int from = inBand % runsOf(band.get(0)) * run;
        int[] orbit = band.get(0).oddOrbits.get(inBand / runsOf(band.get(0)));
        return band.stream()
                .filter(level -> level.has(orbit[0]))
                .map(level -> new Round(
                        level,
                        IntStream.of(level.evenRowSets).skip(from).limit(run).toArray(),
                        orbit))
                .toList();
    }

    @Override
    public int tasks() {
        return tasks;
    }

    @Override
    public int family(int task) {
        return Objects.requireNonNull(bandByFirstTask.floorKey(task));
    }

    @Override
    public double work(int task) {
        return roundsOf(task).stream().mapToDouble(Round::work).sum();
    }

    @Override
    public Function<Sweeper, TaskCounter> counters() {
        SharedTables<Level, LevelTables> shared = new SharedTables<>(LevelTables::new);
        return sweeper -> new TaskCounter() {
            private final RoundCounter counter = new RoundCounter(sweeper);
            private List<LevelTables> held = List.of();

            @Override
            public long sum(int task) {
                held = bandOf(task).stream().map(shared::take).toList();
                return counter.sum(roundsOf(task), held);
            }
        };
    }

    @Override
    public TaskTime time(int task, Sweeper sweeper, SplittableRandom random, LongSupplier nanos) {
        return RoundTimer.measure(roundsOf(task), tasksOf(bandOf(task).get(0)), sweeper, random, nanos);
    }
}
