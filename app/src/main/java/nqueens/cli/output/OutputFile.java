package nqueens.cli.output;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nqueens.internal.files.AtomicFile;
import nqueens.internal.files.FileErrors;

/** Writes the file of {@code -o}, and decides what becomes of it once its command has ended. */
public final class OutputFile {
    /** What a command has written when it gives up. */
    public enum OnGivingUp {
        /** Such as the board on which a local search stuck. It is saved like any other. */
        A_RESULT,
        /** A report that says so itself. It may make a new file, but replaces none. */
        NO_ANSWER,
        /** It would pass for a whole result, so it never gets the file's name. */
        A_CUT_RESULT
    }

    /** Writes a result and returns the exit status. */
    public interface Content {
        int write(OutputStream out) throws IOException;
    }

    public OnGivingUp onGivingUp = OnGivingUp.NO_ANSWER;

    /** A command that fails, or ends with nothing to say, leaves the file as it was. */
    public int write(Path named, Console console, Content content) {
        try (AtomicFile file = AtomicFile.of(named)) {
            int status = content.write(console.mayLoseItsReader(file.stream()));
            if (file.isDirect()) {
                return status;
            }
            if (file.isEmpty() && status != Status.OK) {
                console.note("there is no result, so " + named + " was not written");
            } else if (isUnfinished(status, file)) {
                console.note("the result is unfinished, so it is in " + file.setAside()
                        + (Files.exists(named) ? ", and " + named + " was kept" : ""));
            } else {
                file.publish();
            }
            return status;
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot write " + named + ": " + FileErrors.reason(failure), failure);
        }
    }

    private boolean isUnfinished(int status, AtomicFile file) throws IOException {
        if (status != Status.GAVE_UP) {
            return status == Status.INTERRUPTED;
        }
        return onGivingUp == OnGivingUp.A_CUT_RESULT || (onGivingUp == OnGivingUp.NO_ANSWER && file.wouldReplaceData());
    }
}
