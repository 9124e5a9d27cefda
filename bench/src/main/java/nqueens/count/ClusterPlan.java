package nqueens.count;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Simulates a count on a cluster: times a few tasks of each class here, then deals the real batches to the first free
 * core. A core pays for a band's sheets whenever it turns to another band.
 */
@Command(name = "plan", description = "Simulate counts on clusters, from task times measured here.")
public final class ClusterPlan implements Callable<Integer> {
    @Option(names = "-n", split = ",", description = "The sizes.")
    List<Integer> sizes = List.of(24, 25, 26, 27, 28);

    @Option(names = "--cores", split = ",", description = "The sizes of the clusters, as one-core executors.")
    List<Integer> cores = List.of(100, 1000, 10_000);

    @Option(names = "--samples", description = "Tasks to time in each class.")
    int samples = 4;

    /** What a class's tasks and bands cost, in seconds for each unit of their modelled work. */
    private record Rates(double counting, double slicing) {}

    private record Core(double freeAt, int band) {}

    @Override
    public Integer call() {
        System.out.println("| N | Batches | Core-hours | Longest batch | "
                + cores.stream().map(count -> count + " cores").collect(Collectors.joining(" | ")) + " |");
        for (int n : sizes) {
            Scheme scheme = new Scheme(n);
            int[] tasks = IntStream.range(0, scheme.tasks).toArray();
            double[] work = Workload.of(scheme, tasks);
            Map<Integer, Rates> rates = measure(scheme, work);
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

    private Map<Integer, Rates> measure(Scheme scheme, double[] work) {
        Map<Integer, List<Integer>> byClass = IntStream.range(0, scheme.tasks)
                .filter(task -> work[task] > 0)
                .boxed()
                .collect(Collectors.groupingBy(task -> scheme.task(task).band().terms().evenQueens));
        return byClass.entrySet().parallelStream()
                .collect(Collectors.toMap(Map.Entry::getKey, tasks -> measure(scheme, tasks.getValue(), work)));
    }

    /** The tasks are spread evenly over the class's work. */
    private Rates measure(Scheme scheme, List<Integer> tasks, double[] work) {
        double total = tasks.stream().mapToDouble(task -> work[task]).sum();
        Join join = new Join(Kernel.best());
        SplittableRandom random = new SplittableRandom(1);
        double counting = 0;
        double slicing = 0;
        double passed = 0;
        int taken = 0;
        for (int id : tasks) {
            passed += work[id];
            if (passed > (taken + 0.5) * total / samples) {
                TaskTime time = TaskTime.measure(scheme.task(id), join, random, System::nanoTime);
                counting += time.counting() / work[id];
                slicing += time.slicing() / slicingWork(scheme.task(id).band());
                taken++;
            }
        }
        return new Rates(counting / taken, slicing / taken);
    }

    private static double slicingWork(Scheme.Band band) {
        return (double) (band.to() - band.from()) * band.terms().evenSetsWith(band.leastRe());
    }

    private static double simulate(
            Scheme scheme, List<Batch> batches, double[] work, Map<Integer, Rates> rates, int cores) {
        PriorityQueue<Core> free = new PriorityQueue<>(Comparator.comparingDouble(Core::freeAt));
        IntStream.range(0, cores).forEach(core -> free.add(new Core(0, -1)));
        double end = 0;
        for (Batch batch : batches) {
            Scheme.Band band = scheme.task(batch.tasks[0]).band();
            Rates rate = rates.get(band.terms().evenQueens);
            double batchWork =
                    Arrays.stream(batch.tasks).mapToDouble(task -> work[task]).sum();
            if (rate != null && batchWork > 0) {
                Core core = free.remove();
                double slicing = core.band == band.firstTask() ? 0 : rate.slicing * slicingWork(band);
                double freeAt = core.freeAt + slicing + rate.counting * batchWork;
                free.add(new Core(freeAt, band.firstTask()));
                end = Math.max(end, freeAt);
            }
        }
        return end;
    }
}
