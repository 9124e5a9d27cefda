package nqueens.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import nqueens.count.Cluster;
import org.jspecify.annotations.Nullable;

/** Wires the command line to the process: its streams, Ctrl-C and its exit status. */
public final class Main {
    /** A command that is blocked on input or output is not waited for longer than this. */
    private static final long SECONDS_TO_WIND_UP = 3;

    private Main() {}

    public static void main(String[] args) {
        int status = Status.FAILURE;
        try {
            status = run(args, null);
        } finally {
            System.exit(status);
        }
    }

    /** Returns the exit status. It is also the way in for the Spark job, whose counts run on a cluster. */
    public static int run(String[] args, @Nullable Cluster cluster) {
        System.setProperty("java.awt.headless", "true");
        Thread main = Thread.currentThread();
        CountDownLatch finished = new CountDownLatch(1);
        // On a signal the JVM runs this and then exits, with 130 for Ctrl-C. It lets the command print what it has.
        Thread onSignal = new Thread(() -> {
            main.interrupt();
            try {
                boolean unused = finished.await(SECONDS_TO_WIND_UP, TimeUnit.SECONDS);
            } catch (InterruptedException again) {
                Thread.currentThread().interrupt();
            }
        });
        Runtime.getRuntime().addShutdownHook(onSignal);
        try {
            return new Cli(Console.ofProcess(), cluster).run(args);
        } finally {
            finished.countDown();
        }
    }
}
