package nqueens.cli;

import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import nqueens.Outcome;
import nqueens.count.Count;
import nqueens.present.Json;
import nqueens.present.Words;
import nqueens.search.Result;

/** The result of {@code count} or {@code merge}: the bare total if there is one, or JSON. */
record CountReport(
        int n, String algorithm, Outcome outcome, Optional<BigInteger> total, boolean unique, Duration time) {
    static final List<String> COLUMNS = List.of("n", "algorithm", "count", "stoppedBy", "seconds");

    private static final int RANGES_NAMED = 20;

    static void print(Count count, boolean unique, Duration time, boolean json, Writer out, Json.Fields more)
            throws IOException {
        of(count, unique, time).print(json, out, fields -> {
            writeTasks(count, fields);
            more.writeTo(fields);
        });
    }

    static CountReport of(Count count, boolean unique, Duration time) {
        return new CountReport(count.size(), "colour-split", count.outcome(), count.total(), unique, time);
    }

    /** Of a search that found so many solutions. */
    static CountReport of(int n, Result result, long found, boolean unique) {
        Optional<BigInteger> total =
                result.outcome().isDefinite() ? Optional.of(BigInteger.valueOf(found)) : Optional.empty();
        return new CountReport(n, result.algorithm(), result.outcome(), total, unique, result.time());
    }

    static void writeTasks(Count count, Json json) throws IOException {
        json.put("kernel", count.kernel())
                .put("scheme", count.scheme())
                .put("tasks", count.tasks())
                .put("tasksDone", count.tasks() - count.missingTasks().length);
    }

    void print(boolean json, Writer out, Json.Fields more) throws IOException {
        out.write(
                json
                        ? Json.line(fields(more))
                        : total.map(count -> count + "\n").orElse(""));
    }

    /** Its line in the report on a folder, under {@link #COLUMNS}. */
    Verdicts.Row row(Json.Fields more) {
        return new Verdicts.Row(
                Status.ofCount(outcome),
                () -> total.map(BigInteger::toString).orElse(Words.gaveUp(outcome) + ", so there is no count"),
                fields(more),
                () -> List.of(
                        n,
                        algorithm,
                        total.map(BigInteger::toString).orElse(""),
                        outcome.isDefinite() ? "" : outcome,
                        time.toMillis() / 1e3));
    }

    private Json.Fields fields(Json.Fields more) {
        return json -> more.writeTo(json.put("n", n)
                .put("algorithm", algorithm)
                .put("complete", total.isPresent())
                .put("count", total.map(BigInteger::toString))
                .put("unique", unique)
                .put("stoppedBy", outcome.isDefinite() || outcome == Outcome.STUCK ? null : outcome)
                .put("seconds", time));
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
