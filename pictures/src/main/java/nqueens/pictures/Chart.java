package nqueens.pictures;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import nqueens.experiment.Summary;

/** The numbers of one chart of an experiment: a line of dots for each contender. */
record Chart(Measure measure, String across, Map<String, List<Dot>> lines) {
    static final String SIZE = "n";
    static final String SIDEWAYS = "sideways limit";
    static final int MOST_LINES = 14;

    enum Measure {
        TIME("Median time of a trial"),
        STEPS("Mean steps of a successful trial"),
        SUCCESS("Success rate, with its 95% interval");

        final String heading;

        Measure(String heading) {
            this.heading = heading;
        }
    }

    record Dot(double x, double y, double low, double high) {}

    /** The charts that suit what an experiment varied. */
    static List<Chart> of(List<Summary> all, Sheet sheet) {
        List<Summary> summaries =
                all.stream().filter(summary -> summary.trials() > 0).toList();
        List<Summary> withSideways = summaries.stream()
                .filter(summary -> summary.contender().settings().containsKey("sideways"))
                .toList();
        boolean sizesVary = varies(summaries, Summary::size);
        boolean sidewaysVaries =
                withSideways.stream()
                        .collect(Collectors.groupingBy(
                                summary -> summary.contender().name()))
                        .values()
                        .stream()
                        .anyMatch(rows -> varies(rows, Chart::sideways));
        List<Chart> charts = new ArrayList<>();
        if (sizesVary || !sidewaysVaries) {
            charts.add(of(Measure.TIME, SIZE, summaries, sheet));
            charts.add(of(Measure.STEPS, SIZE, summaries, sheet));
        }
        if (sidewaysVaries) {
            charts.add(of(Measure.SUCCESS, SIDEWAYS, withSideways, sheet));
            charts.addAll(sizesVary ? List.of() : List.of(of(Measure.STEPS, SIDEWAYS, withSideways, sheet)));
        } else if (summaries.stream().anyMatch(summary -> summary.successRate().orElse(1) < 1)) {
            charts.add(of(Measure.SUCCESS, SIZE, summaries, sheet));
        }
        if (all.stream().anyMatch(summary -> summary.stoppedBy().isPresent())) {
            sheet.note("A line that ends early hit the time limit or was interrupted.");
        }
        return charts;
    }

    private static Chart of(Measure measure, String across, List<Summary> summaries, Sheet sheet) {
        Map<String, List<Dot>> lines = new LinkedHashMap<>();
        Map<String, List<Summary>> byAlgorithm = summaries.stream()
                .collect(Collectors.groupingBy(summary -> summary.contender().name()));
        Map<String, List<String>> varying = new HashMap<>();
        byAlgorithm.forEach((name, rows) -> varying.put(name, varyingSettings(rows, across)));
        boolean namesSize = across.equals(SIDEWAYS) && varies(summaries, Summary::size);
        for (Summary summary : summaries) {
            StringBuilder label = new StringBuilder(summary.contender().name());
            for (String setting : varying.getOrDefault(summary.contender().name(), List.of())) {
                label.append(
                        ", " + setting + " " + summary.contender().settings().get(setting));
            }
            String name = label + (namesSize ? ", n = " + summary.size() : "");
            if (lines.size() == MOST_LINES && !lines.containsKey(name)) {
                sheet.note("A chart shows only its first " + MOST_LINES + " lines.");
                continue;
            }
            List<Dot> dots = lines.computeIfAbsent(name, unused -> new ArrayList<>());
            dots.add(dot(measure, across.equals(SIZE) ? summary.size() : sideways(summary), summary));
        }
        return new Chart(measure, across, lines);
    }

    /** A logarithmic scale has no place for 0, so that leaves a gap in the line, as no value does. */
    private static Dot dot(Measure measure, double x, Summary summary) {
        if (measure == Measure.SUCCESS) {
            List<Double> interval = summary.successInterval();
            return new Dot(x, summary.successRate().orElse(0), interval.get(0), interval.get(1));
        }
        double y = (measure == Measure.TIME ? summary.medianSeconds() : summary.meanStepsSolved()).orElse(0);
        return new Dot(x, y > 0 ? y : Double.NaN, y, y);
    }

    private static List<String> varyingSettings(List<Summary> rows, String across) {
        return rows.get(0).contender().settings().keySet().stream()
                .filter(setting -> !(across.equals(SIDEWAYS) && setting.equals("sideways")))
                .filter(setting -> varies(
                        rows, row -> String.valueOf(row.contender().settings().get(setting))))
                .toList();
    }

    private static double sideways(Summary summary) {
        return summary.contender().settings().get("sideways") instanceof Long limit ? limit.doubleValue() : 0;
    }

    private static boolean varies(List<Summary> summaries, Function<Summary, Object> value) {
        return summaries.stream().map(value).distinct().limit(2).count() > 1;
    }

    List<Dot> dots() {
        return lines.values().stream().flatMap(List::stream).toList();
    }
}
