package nqueens.internal;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import nqueens.BadInputException;

/** A file that is written beside its target and then renamed, so that the target is never half written. */
public final class Draft implements AutoCloseable {
    private final Path target;
    private final Path file;

    private Draft(Path target, Path file) {
        this.target = target;
        this.file = file;
    }

    /** Refuses a target that cannot be written, before any work is done for it. */
    public static Draft of(Path named) {
        if (Files.isDirectory(named)) {
            throw new BadInputException("cannot write " + named + ": it is a folder");
        }
        try {
            Path target = Files.isRegularFile(named) ? named.toRealPath() : named;
            if (Files.exists(target) && !Files.isWritable(target)) {
                throw new BadInputException("cannot write " + named + ": permission denied");
            }
            if (Files.exists(target) && !Files.isRegularFile(target)) {
                return new Draft(target, target);
            }
            Path file =
                    Files.createFile(target.resolveSibling(".queens." + Long.toHexString(System.nanoTime()) + ".tmp"));
            file.toFile().deleteOnExit();
            return new Draft(target, file);
        } catch (IOException failure) {
            throw new BadInputException("cannot write " + named + ": " + FileErrors.reason(failure));
        }
    }

    /** A device or a pipe cannot be renamed, so it is written directly. */
    public boolean isDirect() {
        return file.equals(target);
    }

    /** Not a channel, which Ctrl-C would close. */
    public OutputStream open() throws IOException {
        return new FileOutputStream(file.toFile());
    }

    public boolean isEmpty() throws IOException {
        return Files.size(file) == 0;
    }

    public boolean wouldReplaceData() throws IOException {
        return Files.exists(target) && Files.size(target) > 0;
    }

    public void publish() throws IOException {
        if (!isDirect()) {
            Files.move(file, target, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    /** Keeps the draft under the target's name with {@code .partial} added, and returns that. */
    public Path setAside() throws IOException {
        return Files.move(
                file, target.resolveSibling(target.getFileName() + ".partial"), StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        if (!isDirect()) {
            Files.deleteIfExists(file);
        }
    }
}
