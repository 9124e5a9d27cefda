package nqueens.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times whole processes side by side, taking turns so that a noisy spell falls on all of them. */
@Command(name = "race", description = "Time programs side by side; ratios are to the first.")
final class Race implements Callable<Integer> {
    private static final Pattern PROGRAM = Pattern.compile("([^@=]+)(?:@([\\d,]+))?=(.+)");

    @Option(names = "-n", split = ",", required = true, description = "The sizes.")
    List<Integer> sizes = new ArrayList<>();

    @Option(names = "--runs", description = "Runs of each; the median counts.")
    int runs = 3;

    @Option(names = "--patience", description = "A program that takes over so many seconds runs just once.")
    double patience = 30;

    @Option(names = "--counts", description = "A table of n and its count, which each program must print.")
    @Nullable
    Path counts;

    @Parameters(arity = "1..*", paramLabel = "NAME[@SIZES]=COMMAND", description = "{n} in a command is the size.")
    List<String> programs = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        System.out.println("| n | Program | Seconds | Range | Runs | Peak MB | Ratio |\n|---|---|---|---|---|---|---|");
        for (int n : sizes) {
            Map<String, List<Timed>> results = new LinkedHashMap<>();
            for (int run = 0; run < runs; run++) {
                for (String program : programs) {
                    runIfDue(program, n, results);
                }
            }
            print(n, results);
        }
        return 0;
    }

    private void runIfDue(String program, int n, Map<String, List<Timed>> results)
            throws IOException, InterruptedException {
        Matcher parts = PROGRAM.matcher(program);
        if (!parts.matches()) {
            throw new IllegalArgumentException("expected NAME[@SIZES]=COMMAND, not " + program);
        }
        if (parts.group(2) != null && !("," + parts.group(2) + ",").contains("," + n + ",")) {
            return;
        }
        List<Timed> earlier = results.computeIfAbsent(parts.group(1), name -> new ArrayList<>());
        if (earlier.isEmpty() || earlier.get(0).seconds() <= patience) {
            Timed timed = Timed.run(parts.group(3).replace("{n}", Integer.toString(n)));
            if (timed.status() != 0 || !hasCount(timed.output(), n)) {
                throw new IllegalStateException(parts.group(1) + " failed at n = " + n + ":\n" + timed.output());
            }
            earlier.add(timed);
        }
    }

    private boolean hasCount(String output, int n) throws IOException {
        return counts == null
                || Files.readAllLines(counts).stream()
                        .filter(line -> line.startsWith(n + "\t"))
                        .anyMatch(line -> Pattern.compile("\\b" + line.split("\t", -1)[1] + "\\b")
                                .matcher(output)
                                .find());
    }

    private static void print(int n, Map<String, List<Timed>> results) {
        double reference = 0;
        for (Map.Entry<String, List<Timed>> result : results.entrySet()) {
            List<Timed> times = result.getValue();
            times.sort(Comparator.comparingDouble(Timed::seconds));
            Timed median = times.get(times.size() / 2);
            reference = reference == 0 ? median.seconds() : reference;
            System.out.printf(
                    Locale.ROOT,
                    "| %d | %s | %.2f | %.2f to %.2f | %d | %d | %.2f |%n",
                    n,
                    result.getKey(),
                    median.seconds(),
                    times.get(0).seconds(),
                    times.get(times.size() - 1).seconds(),
                    times.size(),
                    median.megabytes(),
                    median.seconds() / reference);
        }
    }
}
