package nqueens.count;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Deals tasks into batches, the costly first. A band's tasks stay together, as a JVM that turns to another band must
 * slice that one's sheets.
 */
final class Batches {
    /** About a second, in the units of {@link Workload}: less would be lost among a scheduler's own costs. */
    private static final double LEAST_WORK = 3e9;

    private static final int FEWEST = 64;
    /** With one more for each band, this bounds what a scheduler must keep track of. */
    private static final int MOST = 200_000;

    private record Weighed(int task, int band, double work) {}

    private Batches() {}

    static List<Batch> of(Scheme scheme, int[] tasks, KernelChoice choice) {
        Map<Integer, List<Weighed>> byBand = new TreeMap<>();
        double total = 0;
        for (int id : tasks) {
            Scheme.Task task = scheme.task(id);
            Weighed weighed = new Weighed(id, task.band().firstTask(), Workload.of(task));
            byBand.computeIfAbsent(weighed.band, unused -> new ArrayList<>()).add(weighed);
            total += weighed.work;
        }
        List<List<Weighed>> bands = new ArrayList<>(byBand.values());
        bands.forEach(band -> band.sort(Comparator.comparingDouble(weighed -> -weighed.work)));
        bands.sort(Comparator.comparingDouble(band -> -band.get(0).work));

        double enough = Math.max(total / MOST, Math.min(LEAST_WORK, total / FEWEST));
        List<Batch> batches = new ArrayList<>();
        for (List<Weighed> band : bands) {
            double work = 0;
            for (int from = 0, to = 1; to <= band.size(); to++) {
                work += band.get(to - 1).work;
                if (work > enough || to == band.size()) {
                    batches.add(new Batch(
                            scheme.n,
                            band.subList(from, to).stream()
                                    .mapToInt(Weighed::task)
                                    .toArray(),
                            choice));
                    from = to;
                    work = 0;
                }
            }
        }
        return batches;
    }
}
