package nqueens.lab.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import nqueens.internal.words.Times;
import nqueens.lab.request.Quotas;
import nqueens.lab.request.Refusal;
import nqueens.present.Json;

/**
 * Runs a few jobs at a time, each on a thread of its own, and streams their lines. Only a write shows that the browser
 * has gone, so a quiet job is covered by blank lines.
 */
public final class Jobs implements AutoCloseable {
    private static final long MILLIS_BETWEEN_BEATS = 150;
    /** Long enough for a job that was just stopped to give up its place. */
    private static final long MILLIS_TO_WAIT = 700;

    private static final int LINES_AHEAD = 4;

    private final Semaphore places = new Semaphore(Quotas.JOBS);
    private final Set<Thread> workers = ConcurrentHashMap.newKeySet();

    /** A line to send; the last has no text. */
    private record Line(String text, int status) {
        static final Line END = new Line("", 200);
    }

    public int running() {
        return Quotas.JOBS - places.availablePermits();
    }

    public void run(Context context, Job job) throws InterruptedException {
        if (!places.tryAcquire(MILLIS_TO_WAIT, TimeUnit.MILLISECONDS)) {
            throw new Refusal(503, null, "the lab is busy with " + Quotas.JOBS + " jobs; stop one, or try again soon");
        }
        BlockingQueue<Line> lines = new ArrayBlockingQueue<>(LINES_AHEAD);
        Thread worker = new Thread(() -> work(job, lines), "queens-lab-job");
        worker.setDaemon(true);
        workers.add(worker);
        worker.start();
        try {
            stream(lines, job.timeLimit(), context);
        } catch (IOException browserLeft) {
            // Stop, or a closed tab: nobody is there to tell.
        } finally {
            stop(worker);
        }
    }

    /** One interrupt is not enough: the JDK clears any that it meets while it reads a font for a picture. */
    private static void stop(Thread worker) throws InterruptedException {
        while (worker.isAlive()) {
            worker.interrupt();
            worker.join(MILLIS_BETWEEN_BEATS);
        }
    }

    @Override
    public void close() {
        workers.forEach(Thread::interrupt);
    }

    private void work(Job job, BlockingQueue<Line> lines) {
        try {
            try {
                job.run(fields -> send(new Line(Json.line(fields), 200), lines));
            } catch (IOException | RuntimeException | Error failure) {
                send(line(Refusal.of(failure)), lines);
            }
            send(Line.END, lines);
        } catch (CancellationException stopped) {
            // Nobody reads any more.
        } finally {
            workers.remove(Thread.currentThread());
            places.release();
        }
    }

    private static void send(Line line, BlockingQueue<Line> lines) {
        try {
            lines.put(line);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private static void stream(BlockingQueue<Line> lines, Duration limit, Context context)
            throws IOException, InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        context.contentType("application/x-ndjson");
        OutputStream out = context.res().getOutputStream();
        while (true) {
            Line line = System.nanoTime() - deadline < 0
                    ? lines.poll(MILLIS_BETWEEN_BEATS, TimeUnit.MILLISECONDS)
                    : line(new Refusal(503, null, "gave up at the lab's time limit of " + Times.rough(limit)));
            if (line != null && !context.res().isCommitted()) {
                context.status(line.status);
            }
            out.write((line == null ? "\n" : line.text).getBytes(UTF_8));
            out.flush();
            if (line != null && (line.equals(Line.END) || line.status != 200)) {
                return;
            }
        }
    }

    private static Line line(Refusal refusal) {
        return new Line(Json.line(refusal), refusal.status);
    }
}
