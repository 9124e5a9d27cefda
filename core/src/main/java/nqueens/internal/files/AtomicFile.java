package nqueens.internal.files;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import nqueens.BadInputException;

/**
 * A file that is written beside its target, synced and then renamed, so that the target is never half written. The
 * target keeps its permissions and the links to it, and is never a checkpoint.
 */
public final class AtomicFile implements AutoCloseable {
    private static final int MOST_LINKS = 40;

    private final Path target;
    private final Path temporary;

    /** Not a channel, which Ctrl-C would close. */
    private final FileOutputStream stream;

    private AtomicFile(Path target, Path temporary) throws IOException {
        this.target = target;
        this.temporary = temporary;
        stream = new FileOutputStream(temporary.toFile(), true);
    }

    /** Refuses a target that cannot be written, before any work is done for it. */
    public static AtomicFile of(Path named) {
        if (Files.isDirectory(named)) {
            throw new BadInputException("cannot write " + named + ": it is a folder");
        }
        try {
            Path target = destination(named);
            boolean exists = Files.exists(target);
            if (exists && !Files.isWritable(target)) {
                throw new BadInputException("cannot write " + named + ": permission denied");
            }
            if (CheckpointMark.isOn(target)) {
                throw new BadInputException("cannot write " + named + ": it is a checkpoint; name another file");
            }
            boolean isDirect = isDescriptor(target) || (exists && !Files.isRegularFile(target));
            return new AtomicFile(target, isDirect ? target : createBeside(target));
        } catch (IOException failure) {
            throw new BadInputException("cannot write " + named + ": " + FileErrors.reason(failure));
        }
    }

    /** Where a name leads once every link is followed, whether or not a file is there yet. */
    public static Path destination(Path named) throws IOException {
        Path path = named.toAbsolutePath();
        for (int links = 0; links < MOST_LINKS; links++) {
            Path folder = path.getParent();
            path = folder == null ? path : folder.toRealPath().resolve(path.getFileName());
            if (isDescriptor(path) || !Files.isSymbolicLink(path)) {
                return path;
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        throw new FileSystemException(named.toString(), null, "its links go in a circle");
    }

    /**
     * A file that a name such as {@code /dev/stdout} leads to. The shell has opened it, and may write to it before and
     * after.
     */
    private static boolean isDescriptor(Path path) {
        return path.toString().matches("(/dev|/proc/\\d+(/task/\\d+)?)/fd/\\d+");
    }

    private static Path createBeside(Path target) throws IOException {
        Path file = target.resolveSibling(".queens." + Long.toHexString(System.nanoTime()) + ".tmp");
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        file.toFile().deleteOnExit();
        if (view == null || !Files.exists(target)) {
            return Files.createFile(file);
        }
        PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
        Files.createFile(file, PosixFilePermissions.asFileAttribute(old.permissions()));
        try {
            view.setPermissions(old.permissions()); // the umask may have taken some away
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException notAllowed) {
            // Only root gives a file away, and some disks have no owners. It is no more open than the old one.
        }
        return file;
    }

    /** A device, a pipe or an open descriptor must not be renamed over, so it is appended to directly. */
    public boolean isDirect() {
        return temporary.equals(target);
    }

    /** It is unbuffered, and closed by this. */
    public OutputStream stream() {
        return stream;
    }

    public boolean isEmpty() throws IOException {
        return Files.size(temporary) == 0;
    }

    public boolean wouldReplaceData() throws IOException {
        return Files.exists(target) && Files.size(target) > 0;
    }

    public void publish() throws IOException {
        if (isDirect()) {
            return;
        }
        if (CheckpointMark.isOn(target)) {
            throw new IOException("a checkpoint has taken that name, so the result is in " + setAside());
        }
        renameTo(target);
    }

    /** Keeps what was written under the target's name with {@code .partial} added, and returns that. */
    public Path setAside() throws IOException {
        Path aside = target;
        do {
            aside = aside.resolveSibling(aside.getFileName() + ".partial");
        } while (CheckpointMark.isOn(aside));
        renameTo(aside);
        return aside;
    }

    /** Without the sync, a power cut could leave the name on an empty file. */
    private void renameTo(Path name) throws IOException {
        try (stream) {
            stream.getFD().sync();
        }
        Files.move(temporary, name, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        stream.close();
        if (!isDirect()) {
            Files.deleteIfExists(temporary);
        }
    }
}
