package nqueens.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import nqueens.internal.Draft;
import nqueens.internal.FileErrors;

/** Decides what becomes of the file of {@code -o}, once its command has ended. */
final class OutputFile {
    private OutputFile() {}

    /** Writes a result and returns the exit status. */
    interface Content {
        int write(OutputStream out) throws IOException;
    }

    /** A command that fails, or ends with nothing to say, leaves the file as it was. */
    static int write(Path named, boolean isStream, Console console, Content content) {
        try (Draft draft = Draft.of(named)) {
            int status;
            try (OutputStream out = draft.open()) {
                status = content.write(out);
            }
            if (draft.isDirect()) {
                return status;
            }
            boolean cutShort = status == Status.INTERRUPTED || (isStream && status == Status.GAVE_UP);
            if (cutShort && !draft.isEmpty() && draft.wouldReplaceData()) {
                console.note(
                        "the result is unfinished, so it is in " + draft.setAside() + ", and " + named + " was kept");
            } else if (!draft.isEmpty() || status == Status.OK) {
                draft.publish();
            } else {
                console.note("there is no result, so " + named + " was not written");
            }
            return status;
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot write " + named + ": " + FileErrors.reason(failure), failure);
        }
    }
}
