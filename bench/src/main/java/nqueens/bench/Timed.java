package nqueens.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One run of a whole process.
 *
 * @param megabytes its peak resident memory, where Linux tells it
 */
record Timed(double seconds, long megabytes, int status, String output) {
    private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+)");

    static Timed run(String command) throws IOException, InterruptedException {
        Path output = Files.createTempFile("queens-bench", ".txt");
        try {
            long start = System.nanoTime();
            Process process = new ProcessBuilder("sh", "-c", "exec env " + command)
                    .redirectErrorStream(true)
                    .redirectOutput(output.toFile())
                    .start();
            long kilobytes = 0;
            while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
                kilobytes = Math.max(kilobytes, peakKilobytes(process));
            }
            double seconds = (System.nanoTime() - start) / 1e9;
            return new Timed(seconds, kilobytes >> 10, process.exitValue(), Files.readString(output));
        } finally {
            Files.delete(output);
        }
    }

    private static long peakKilobytes(Process process) {
        try {
            Matcher peak = PEAK.matcher(Files.readString(Path.of("/proc", Long.toString(process.pid()), "status")));
            return peak.find() ? Long.parseLong(peak.group(1)) : 0;
        } catch (IOException goneOrNotLinux) {
            return 0;
        }
    }
}
