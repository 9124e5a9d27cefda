package nqueens.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C into an interrupt of this thread, and holds the JVM until the command has printed what it has. */
final class Signals implements AutoCloseable {
    /** A command that is blocked on input or output is not waited for longer than this. */
    private static final long SECONDS_TO_WIND_UP = 3;

    private final Thread command = Thread.currentThread();
    private final CountDownLatch finished = new CountDownLatch(1);

    /** On a signal the JVM runs the hook and then exits, with 130 for Ctrl-C. */
    void listen() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            command.interrupt();
            try {
                boolean unused = finished.await(SECONDS_TO_WIND_UP, TimeUnit.SECONDS);
            } catch (InterruptedException again) {
                Thread.currentThread().interrupt();
            }
        }));
    }

    @Override
    public void close() {
        finished.countDown();
    }
}
