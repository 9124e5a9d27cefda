package nqueens.count;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import nqueens.BadInputException;
import nqueens.internal.FileErrors;

/**
 * A checkpoint that one count holds open and appends to. Each record is one write, so a kill tears at most the last.
 * It writes through a {@link RandomAccessFile}, as an interrupt would close a channel. Thread-safe.
 */
final class CheckpointFile implements AutoCloseable {
    /** A record survives a kill once written, and a power cut once synced. */
    private static final long NANOS_BETWEEN_SYNCS = TimeUnit.SECONDS.toNanos(2);

    private final Path path;
    private final Scheme scheme;
    private final RandomAccessFile file;
    private long length;
    private long lastSync = System.nanoTime() - NANOS_BETWEEN_SYNCS;

    private CheckpointFile(Path path, Scheme scheme, RandomAccessFile file) {
        this.path = path;
        this.scheme = scheme;
        this.file = file;
    }

    /** Opens or creates the file, locks it, and enters its records in the ledger. A refused file is left untouched. */
    static CheckpointFile open(Path path, Ledger ledger) {
        CheckpointReader.refuseIrregular(path);
        CheckpointFile checkpoint;
        try {
            checkpoint = new CheckpointFile(path, ledger.scheme, new RandomAccessFile(path.toFile(), "rw"));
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
            if (!lock()) {
                throw new BadInputException(path + " is in use by another count; give each its own checkpoint");
            }
            // Through the same descriptor, as closing another would drop the lock.
            CheckpointReader reader = new CheckpointReader(ledger);
            length = reader.read(path, new FileInputStream(file.getFD()));
            reader.finish();
            if (length < file.length()) {
                file.setLength(length);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(
                    "cannot lock and read the checkpoint " + path + ": " + FileErrors.reason(failure), failure);
        }
        if (length == 0) {
            append(CheckpointFormat.header(scheme));
        }
    }

    private boolean lock() throws IOException {
        try {
            // A byte far past the end, as on Windows a lock would keep merge from reading.
            return file.getChannel().tryLock(Long.MAX_VALUE - 1, 1, false) != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    void save(TaskSum sum) {
        append(CheckpointFormat.record(scheme, sum.task(), sum.sum(), sum.millis(), sum.kernel()));
    }

    private synchronized void append(String line) {
        byte[] bytes = (line + "\n").getBytes(ISO_8859_1);
        try {
            try {
                file.seek(length);
                file.write(bytes);
                length += bytes.length;
            } catch (IOException diskFull) {
                file.setLength(length);
                throw diskFull;
            }
            if (System.nanoTime() - lastSync > NANOS_BETWEEN_SYNCS) {
                file.getFD().sync();
                lastSync = System.nanoTime();
            }
        } catch (IOException failure) {
            throw failed(failure);
        }
    }

    @Override
    public synchronized void close() {
        try (file) {
            file.getFD().sync();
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
