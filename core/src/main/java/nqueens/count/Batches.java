package nqueens.count;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import nqueens.count.internal.task.Scheme;

/**
 * Deals tasks into batches, the costly first. A family's tasks stay together, as a JVM that turns to another family must
 * make that one's tables.
 */
final class Batches {
    /** About a second, in the units of {@link Scheme#work}: less would be lost among a scheduler's own costs. */
    private static final double LEAST_WORK = 3e9;

    private static final int FEWEST = 64;
    /** With one more for each family, this bounds what a scheduler must keep track of. */
    private static final int MOST = 200_000;

    private record Weighed(int task, int family, double work) {}

    private Batches() {}

    static List<Batch> of(Scheme scheme, int[] tasks, KernelChoice choice) {
        Map<Integer, List<Weighed>> byFamily = new TreeMap<>();
        double total = 0;
        for (int id : tasks) {
            Weighed weighed = new Weighed(id, scheme.family(id), scheme.work(id));
            byFamily.computeIfAbsent(weighed.family, unused -> new ArrayList<>())
                    .add(weighed);
            total += weighed.work;
        }
        List<List<Weighed>> families = new ArrayList<>(byFamily.values());
        families.forEach(family -> family.sort(Comparator.comparingDouble(weighed -> -weighed.work)));
        families.sort(Comparator.comparingDouble(family -> -family.get(0).work));

        double enough = Math.max(total / MOST, Math.min(LEAST_WORK, total / FEWEST));
        List<Batch> batches = new ArrayList<>();
        for (List<Weighed> family : families) {
            double work = 0;
            for (int from = 0, to = 1; to <= family.size(); to++) {
                work += family.get(to - 1).work;
                if (work > enough || to == family.size()) {
                    batches.add(new Batch(
                            scheme,
                            family.subList(from, to).stream()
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
