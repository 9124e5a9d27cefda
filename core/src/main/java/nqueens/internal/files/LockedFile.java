package nqueens.internal.files;

import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A file that one writer holds locked, and appends to. Thread-safe.
 *
 * <p>On Unix a process loses its lock when it closes <em>any</em> descriptor of the file. So whatever reads a file that
 * may be locked does so through {@link #read}, which uses the holder's own descriptor if there is one.
 */
public final class LockedFile implements Closeable {
    /** This JVM's open files, by identity, as one may have many names. The class's lock guards it. */
    private static final Map<Object, LockedFile> HELD = new HashMap<>();

    private final Object identity;

    /** Not a channel, which an interrupt would close. */
    private final RandomAccessFile file;

    private final InputStream bytes;
    private final boolean isLocked;

    /** Reads a file from its start. The stream must be left open. */
    public interface Parser<T> {
        T parse(InputStream bytes) throws IOException;
    }

    private LockedFile(Object identity, RandomAccessFile file, boolean isLocked) throws IOException {
        this.identity = identity;
        this.file = file;
        this.isLocked = isLocked;
        bytes = new FileInputStream(file.getFD());
    }

    /** Opens or creates the file, unless another writer holds it. */
    public static synchronized Optional<LockedFile> open(Path path) throws IOException {
        if (Files.exists(path) && HELD.containsKey(identity(path))) {
            return Optional.empty();
        }
        RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw");
        boolean hasLocks = true;
        try {
            // A byte far past the end, as on Windows a lock would keep others from reading.
            if (file.getChannel().tryLock(Long.MAX_VALUE - 1, 1, false) == null) {
                file.close();
                return Optional.empty();
            }
        } catch (OverlappingFileLockException heldByOtherCode) {
            file.close();
            return Optional.empty();
        } catch (IOException noLocks) {
            hasLocks = false;
        }
        LockedFile opened = new LockedFile(identity(path), file, hasLocks);
        HELD.put(opened.identity, opened);
        return Optional.of(opened);
    }

    /** Reads any file, and keeps any lock that this JVM has on it. */
    public static synchronized <T> T read(Path path, Parser<T> parser) throws IOException {
        LockedFile held = HELD.get(identity(path));
        if (held != null) {
            return held.read(parser);
        }
        try (InputStream bytes = new FileInputStream(path.toFile())) {
            return parser.parse(bytes);
        }
    }

    private static Object identity(Path path) throws IOException {
        Object key = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
        return key != null ? key : path.toRealPath();
    }

    /** False if the file system has no locks, so that another process could write to the file too. */
    public boolean isLocked() {
        return isLocked;
    }

    public synchronized <T> T read(Parser<T> parser) throws IOException {
        file.seek(0);
        return parser.parse(bytes);
    }

    /** Drops whatever lies past so many bytes. */
    public synchronized void cutTo(long length) throws IOException {
        if (length < file.length()) {
            file.setLength(length);
        }
    }

    /** One write, of which nothing stays if it fails. */
    public synchronized void append(byte[] line) throws IOException {
        long end = file.length();
        try {
            file.seek(end);
            file.write(line);
        } catch (IOException diskFull) {
            cutTo(end);
            throw diskFull;
        }
    }

    public void sync() throws IOException {
        file.getFD().sync();
    }

    @Override
    public void close() throws IOException {
        synchronized (LockedFile.class) {
            HELD.remove(identity, this);
            try (file) {
                sync();
            }
        }
    }
}
