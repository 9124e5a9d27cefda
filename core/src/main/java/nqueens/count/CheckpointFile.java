package nqueens.count;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import nqueens.BadInputException;
import nqueens.internal.FileErrors;
import nqueens.internal.LockedFile;

/** A checkpoint that one count holds open. Each record is one write, so a kill tears at most the last. Thread-safe. */
final class CheckpointFile implements AutoCloseable {
    /** A record survives a kill once written, and a power cut once synced. */
    private static final long NANOS_BETWEEN_SYNCS = TimeUnit.SECONDS.toNanos(2);

    private final Path path;
    private final Scheme scheme;
    private final LockedFile file;
    private long lastSync = System.nanoTime() - NANOS_BETWEEN_SYNCS;

    private CheckpointFile(Path path, Scheme scheme, LockedFile file) {
        this.path = path;
        this.scheme = scheme;
        this.file = file;
    }

    /** Opens or creates the file, locks it, and enters its records in the ledger. A refused file is left untouched. */
    static CheckpointFile open(Path path, Ledger ledger) {
        CheckpointReader.refuseIrregular(path);
        CheckpointFile checkpoint;
        try {
            checkpoint = new CheckpointFile(
                    path,
                    ledger.scheme,
                    LockedFile.open(path)
                            .orElseThrow(() -> new BadInputException(
                                    path + " is in use by another count; give each its own checkpoint")));
        } catch (IOException failure) {
            throw new BadInputException("cannot open the checkpoint " + path + ": " + FileErrors.reason(failure));
        }
        try {
            checkpoint.load(ledger);
            return checkpoint;
        } catch (RuntimeException refusal) {
            checkpoint.close();
            throw refusal;
        }
    }

    private void load(Ledger ledger) {
        try {
            CheckpointReader reader = new CheckpointReader(ledger);
            long length = file.read(bytes -> reader.read(path, bytes));
            reader.finish();
            file.cutTo(length);
            if (length == 0) {
                append(CheckpointFormat.header(scheme));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(
                    "cannot read the checkpoint " + path + ": " + FileErrors.reason(failure), failure);
        }
    }

    /** Why the user must take care of this file, if there is a reason. */
    Optional<String> warning() {
        return file.isLocked()
                ? Optional.empty()
                : Optional.of("the file system of " + path
                        + " has no locks, so see that no other count uses this checkpoint");
    }

    void save(TaskSum sum) {
        append(CheckpointFormat.record(scheme, sum.task(), sum.sum(), sum.millis(), sum.kernel()));
    }

    private synchronized void append(String line) {
        try {
            file.append((line + "\n").getBytes(ISO_8859_1));
            if (System.nanoTime() - lastSync > NANOS_BETWEEN_SYNCS) {
                file.sync();
                lastSync = System.nanoTime();
            }
        } catch (IOException failure) {
            throw failed(failure);
        }
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException failure) {
            throw failed(failure);
        }
    }

    private UncheckedIOException failed(IOException failure) {
        return new UncheckedIOException(
                "cannot write the checkpoint " + path + ": " + FileErrors.reason(failure)
                        + ". What it holds is safe, and the same command resumes",
                failure);
    }
}
