package nqueens.count.internal.checkpoint;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import nqueens.BadInputException;
import nqueens.internal.files.FileErrors;
import nqueens.internal.files.LockedFile;

/** A checkpoint that one count holds open. Each record is one write, so a kill tears at most the last. Thread-safe. */
public final class CheckpointFile implements AutoCloseable {
    /** A record survives a kill once written, and a power cut once synced. */
    private static final long NANOS_BETWEEN_SYNCS = TimeUnit.SECONDS.toNanos(2);

    private final Path path;
    private final LockedFile file;
    private final Ledger ledger;
    private long lastSync = System.nanoTime() - NANOS_BETWEEN_SYNCS;

    private CheckpointFile(Path path, LockedFile file, Ledger ledger) {
        this.path = path;
        this.file = file;
        this.ledger = ledger;
    }

    /**
     * Opens or creates the file, and locks it. A refused file is left untouched.
     *
     * @param loader is given the reader once that has read the file, and refuses it or returns the ledger to go on with
     */
    public static CheckpointFile open(Path path, CheckpointReader reader, Function<CheckpointReader, Ledger> loader) {
        CheckpointReader.refuseIrregular(path);
        LockedFile file;
        try {
            file = LockedFile.open(path)
                    .orElseThrow(() ->
                            new BadInputException(path + " is in use by another count; give each its own checkpoint"));
        } catch (IOException failure) {
            throw new BadInputException("cannot open the checkpoint " + path + ": " + FileErrors.reason(failure));
        }
        try {
            long length = file.read(bytes -> reader.read(path, bytes));
            CheckpointFile checkpoint = new CheckpointFile(path, file, loader.apply(reader));
            file.cutTo(length);
            if (length == 0) {
                checkpoint.append(CheckpointFormat.header(checkpoint.ledger.heading));
            }
            return checkpoint;
        } catch (IOException failure) {
            close(path, file);
            throw new UncheckedIOException(
                    "cannot read the checkpoint " + path + ": " + FileErrors.reason(failure), failure);
        } catch (RuntimeException refusal) {
            close(path, file);
            throw refusal;
        }
    }

    public Ledger ledger() {
        return ledger;
    }

    /** Why the user must take care of this file, if there is a reason. */
    public Optional<String> warning() {
        return file.isLocked()
                ? Optional.empty()
                : Optional.of("the file system of " + path
                        + " has no locks, so see that no other count uses this checkpoint");
    }

    public void save(TaskSum sum) {
        append(CheckpointFormat.record(ledger.heading, sum.task(), sum.sum(), sum.millis(), sum.kernel()));
    }

    private synchronized void append(String line) {
        try {
            file.append((line + "\n").getBytes(ISO_8859_1));
            if (System.nanoTime() - lastSync > NANOS_BETWEEN_SYNCS) {
                file.sync();
                lastSync = System.nanoTime();
            }
        } catch (IOException failure) {
            throw failed(path, failure);
        }
    }

    @Override
    public void close() {
        close(path, file);
    }

    private static void close(Path path, LockedFile file) {
        try {
            file.close();
        } catch (IOException failure) {
            throw failed(path, failure);
        }
    }

    private static UncheckedIOException failed(Path path, IOException failure) {
        return new UncheckedIOException(
                "cannot write the checkpoint " + path + ": " + FileErrors.reason(failure)
                        + ". What it holds is safe, and the same command resumes",
                failure);
    }
}
