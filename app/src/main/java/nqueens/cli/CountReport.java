package nqueens.cli;

import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import java.util.StringJoiner;
import nqueens.Outcome;
import nqueens.count.Count;
import nqueens.present.Json;

/** The result of {@code count} or {@code merge}: the bare total if there is one, or JSON. */
record CountReport(
        int n, String algorithm, Outcome outcome, Optional<BigInteger> total, boolean unique, Duration time) {
    private static final int RANGES_NAMED = 20;

    static void print(Count count, boolean unique, Duration time, boolean json, Writer out, Json.Fields more)
            throws IOException {
        new CountReport(count.size(), "colour-split", count.outcome(), count.total(), unique, time)
                .print(json, out, fields -> {
                    fields.put("kernel", count.kernel())
                            .put("tasks", count.tasks())
                            .put("tasksDone", count.tasks() - count.missingTasks().length);
                    more.writeTo(fields);
                });
    }

    void print(boolean json, Writer out, Json.Fields more) throws IOException {
        if (!json) {
            out.write(total.isPresent() ? total.get() + "\n" : "");
            return;
        }
        try (Json fields = new Json(out)) {
            fields.put("n", n)
                    .put("algorithm", algorithm)
                    .put("complete", total.isPresent())
                    .put("count", total.map(BigInteger::toString))
                    .put("unique", unique)
                    .put("stoppedBy", outcome.isDefinite() || outcome == Outcome.STUCK ? null : outcome)
                    .put("seconds", time);
            more.writeTo(fields);
        }
    }

    /** Ascending task numbers as ranges, such as "3-5, 9"; a long list is cut. */
    static String ranges(int[] tasks) {
        StringJoiner ranges = new StringJoiner(", ");
        for (int from = 0, named = 0; from < tasks.length; named++) {
            if (named == RANGES_NAMED) {
                return ranges + " and " + (tasks.length - from) + " more (--json names all)";
            }
            int to = from;
            while (to + 1 < tasks.length && tasks[to + 1] == tasks[to] + 1) {
                to++;
            }
            ranges.add(tasks[from] + (to > from ? "-" + tasks[to] : ""));
            from = to + 1;
        }
        return ranges.toString();
    }
}
