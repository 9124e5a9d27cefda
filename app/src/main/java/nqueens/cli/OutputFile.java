package nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import nqueens.BadInputException;
import nqueens.internal.FileErrors;

/** Writes a result beside its file and then renames it, so that the file is never half written. */
final class OutputFile {
    private OutputFile() {}

    /** A printer that fails, or ends with nothing to say, leaves the file as it was. */
    static int write(Path named, boolean isStream, OutputOptions.Printer printer, Console console) {
        if (Files.isDirectory(named)) {
            throw new BadInputException("cannot write " + named + ": it is a folder");
        }
        boolean device = Files.exists(named) && !Files.isRegularFile(named);
        Path target;
        Path draft;
        try {
            target = Files.isRegularFile(named) ? named.toRealPath() : named;
            if (Files.exists(target) && !Files.isWritable(target)) {
                throw new BadInputException("cannot write " + named + ": permission denied");
            }
            String suffix = "." + Long.toHexString(System.nanoTime()) + ".tmp";
            draft = device ? target : Files.createFile(target.resolveSibling(".queens" + suffix));
        } catch (IOException failure) {
            throw new BadInputException("cannot write " + named + ": " + FileErrors.reason(failure));
        }
        try {
            if (device) {
                return print(target, printer);
            }
            draft.toFile().deleteOnExit();
            try {
                int status = print(draft, printer);
                boolean cutShort = status == Status.INTERRUPTED || (isStream && status == Status.GAVE_UP);
                if (cutShort && Files.size(draft) > 0 && Files.exists(target) && Files.size(target) > 0) {
                    Path aside = target.resolveSibling(target.getFileName() + ".partial");
                    Files.move(draft, aside, StandardCopyOption.ATOMIC_MOVE);
                    console.note("the result is unfinished, so it is in " + aside + ", and " + named + " was kept");
                } else if (Files.size(draft) > 0 || status == Status.OK) {
                    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
                } else {
                    console.note("there is no result, so " + named + " was not written");
                }
                return status;
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot write " + named + ": " + FileErrors.reason(failure), failure);
        }
    }

    private static int print(Path file, OutputOptions.Printer printer) throws IOException {
        // Not a channel, which Ctrl-C would close.
        try (Writer out =
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(file.toFile()), UTF_8), 1 << 16)) {
            return printer.print(out);
        }
    }
}
