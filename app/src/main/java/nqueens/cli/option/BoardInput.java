package nqueens.cli.option;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nqueens.BadInputException;
import nqueens.cli.output.Console;
import nqueens.internal.files.FileErrors;
import nqueens.notation.BoardReader;
import nqueens.notation.Entry;
import nqueens.notation.Reading;
import org.jspecify.annotations.Nullable;

/**
 * An argument that gives boards or puzzles: a file, a folder, - for standard input, or the text itself.
 *
 * @param role what to call it in messages if it is the text itself
 */
public record BoardInput(String argument, String role) {
    /** The file or folder, if the argument names one. */
    @Nullable
    Path path() {
        try {
            Path path = Path.of(argument);
            return !argument.isEmpty() && !isStandardInput() && Files.exists(path) ? path : null;
        } catch (InvalidPathException noPath) {
            return null;
        }
    }

    public boolean isStandardInput() {
        return argument.equals("-");
    }

    public boolean isText() {
        return path() == null && !isStandardInput();
    }

    public boolean isFolder() {
        Path path = path();
        return path != null && Files.isDirectory(path);
    }

    /** Every board in it, as it is asked for. */
    public Stream<Entry> entries(BoardReader reader, Console console) {
        Path path = path();
        try {
            return path != null
                    ? reader.readAll(path)
                    : isStandardInput() ? reader.readAll(console.in, "-") : reader.readAll(argument, "argument");
        } catch (IOException failure) {
            throw new BadInputException("cannot read " + argument + ": " + FileErrors.reason(failure));
        }
    }

    /** Its one board. The reader's notes are passed on. */
    public Reading read(BoardReader reader, Console console) {
        if (isFolder()) {
            throw new BadInputException(
                    "cannot read " + argument + ": it is a folder, and " + role + " takes one file here");
        }
        try (Stream<Entry> entries = entries(reader, console)) {
            List<Entry> two = entries.limit(2).toList();
            Reading first = readingOf(two.get(0), console);
            if (two.size() > 1 && readingOf(two.get(1), console).size() > 0) {
                throw new BadInputException(
                        name() + ": line " + two.get(1).line() + ": found a second board; expected just one");
            }
            return first;
        }
    }

    /** What one of its entries holds, with the notes passed on, or a refusal that names this input. */
    public Reading readingOf(Entry entry, Console console) {
        try {
            Reading reading = entry.reading();
            reading.remarks().forEach(note -> console.note(name() + ": " + note));
            return reading;
        } catch (BadInputException fault) {
            if (isText() && looksLikeAFile()) {
                throw noSuchFile();
            }
            boolean mayBeName = isText() && argument.matches("\\p{Alpha}{2}[\\w-]*");
            throw new BadInputException(
                    name() + (mayBeName ? " is no file, nor a board: " : ": ") + fault.getMessage());
        }
    }

    public boolean looksLikeAFile() {
        return argument.matches("[^\\[\\n]*(\\w\\.\\p{Alpha}\\w{1,5}|\\*\\.\\p{Alpha}{2,5}|[a-z]{2}[/\\\\][^\\n]*)");
    }

    public BadInputException noSuchFile() {
        return new BadInputException("cannot read " + argument + ": no such file");
    }

    private String name() {
        return isText() ? role : isStandardInput() ? "standard input" : argument;
    }
}
