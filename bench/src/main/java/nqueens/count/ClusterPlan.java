package nqueens.count;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nqueens.count.internal.scheme.Schemes;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.task.Scheme;
import nqueens.count.internal.task.TaskTime;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Simulates a count on a cluster: times a few tasks here, then deals the real batches to the first free
 * core. A core pays for a family's tables whenever it turns to another family.
 */
@Command(name = "plan", description = "Simulate counts on clusters, from task times measured here.")
public final class ClusterPlan implements Callable<Integer> {
    @Option(names = "-n", split = ",", description = "The sizes.")
    List<Integer> sizes = List.of(24, 25, 26, 27, 28);

    @Option(names = "--cores", split = ",", description = "The sizes of the clusters, as one-core executors.")
    List<Integer> cores = List.of(100, 1000, 10_000);

    @Option(names = "--samples", description = "Tasks to time, spread evenly over the work.")
    int samples = 12;

    /** What the tasks near a sample cost: seconds for each unit of their work, and for their family's tables. */
    private record Rates(double perWork, double perFamily) {}

    private record Core(double freeAt, int family) {}

    @Override
    public Integer call() {
        System.out.println("| N | Batches | Core-hours | Longest batch | "
                + cores.stream().map(count -> count + " cores").collect(Collectors.joining(" | ")) + " |");
        for (int n : sizes) {
            Scheme scheme = Schemes.fastest(n);
            int[] tasks = IntStream.range(0, scheme.tasks()).toArray();
            double[] work = scheme.work(tasks);
            NavigableMap<Integer, Rates> rates = measure(scheme, work);
            List<Batch> batches = Batches.of(scheme, tasks, new KernelChoice(null, null));
            double longest = simulate(scheme, batches, work, rates, batches.size());
            StringBuilder line = new StringBuilder(String.format(
                    Locale.ROOT,
                    "| %d | %d | %.1f | %.1f min |",
                    n,
                    batches.size(),
                    simulate(scheme, batches, work, rates, 1) / 3600,
                    longest / 60));
            cores.forEach(count -> line.append(
                    String.format(Locale.ROOT, " %.1f min |", simulate(scheme, batches, work, rates, count) / 60)));
            System.out.println(line);
        }
        return 0;
    }

    /** The rates of each stretch of equal work, by its first task. The task in its middle is timed. */
    private NavigableMap<Integer, Rates> measure(Scheme scheme, double[] work) {
        double stretch = Arrays.stream(work).sum() / samples;
        Sweeper sweeper = new Sweeper(Kernel.best().newLoops());
        SplittableRandom random = new SplittableRandom(1);
        NavigableMap<Integer, Rates> rates = new TreeMap<>();
        double passed = 0;
        for (int task = 0, first = 0; task < work.length; task++) {
            first = passed <= rates.size() * stretch ? task : first;
            passed += work[task];
            if (passed > (rates.size() + 0.5) * stretch && work[task] > 0) {
                TaskTime time = scheme.time(task, sweeper, random, System::nanoTime);
                rates.put(rates.isEmpty() ? 0 : first, new Rates(time.own() / work[task], time.shared()));
            }
        }
        return rates;
    }

    private static double simulate(
            Scheme scheme, List<Batch> batches, double[] work, NavigableMap<Integer, Rates> rates, int cores) {
        PriorityQueue<Core> free = new PriorityQueue<>(Comparator.comparingDouble(Core::freeAt));
        IntStream.range(0, cores).forEach(core -> free.add(new Core(0, -1)));
        double end = 0;
        for (Batch batch : batches) {
            int family = scheme.family(batch.tasks[0]);
            Rates rate =
                    Objects.requireNonNull(rates.floorEntry(batch.tasks[0])).getValue();
            double batchWork =
                    Arrays.stream(batch.tasks).mapToDouble(task -> work[task]).sum();
            if (batchWork > 0) {
                Core core = free.remove();
                double freeAt = core.freeAt + (core.family == family ? 0 : rate.perFamily) + rate.perWork * batchWork;
                free.add(new Core(freeAt, family));
                end = Math.max(end, freeAt);
            }
        }
        return end;
    }
}
