package nqueens.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import nqueens.BadInputException;
import nqueens.internal.FileErrors;
import nqueens.notation.BoardReader;
import nqueens.notation.BoardWriter;
import nqueens.notation.Orientation;
import nqueens.notation.Reading;
import nqueens.pictures.Pictures;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how boards are written, and the reading of a board from a file, standard input or an argument. */
final class BoardOptions {
    enum Star {
        QUEEN,
        BLOCKED
    }

    @Option(
            names = "--by",
            paramLabel = "rows|columns",
            description = "Lists give each row's column, or each column's row as in textbooks.")
    @Nullable
    Orientation by;

    @Option(names = "--base", paramLabel = "0|1", description = "Lists and labels count from this. JSON counts from 0.")
    @Nullable
    Integer base;

    @Option(names = "--size", paramLabel = "N", description = "The size of a board whose text does not give it.")
    @Nullable
    Integer size;

    @Option(names = "--star", paramLabel = "queen|blocked", description = "What * means in a grid. Default: queen.")
    Star star = Star.QUEEN;

    int base() {
        return base == null ? 0 : base;
    }

    BoardWriter writer(Orientation held) {
        return new BoardWriter(held, base());
    }

    Pictures pictures(Orientation held) {
        return new Pictures().withOrientation(held).withBase(base());
    }

    BoardReader reader() {
        BoardReader reader = new BoardReader().starIsBlocked(star == Star.BLOCKED);
        reader = by == null ? reader : reader.by(by);
        reader = size == null ? reader : reader.size(size);
        return base == null ? reader : reader.base(base);
    }

    /** Reads a file, "-" or the text itself, and passes on the reader's notes. {@code role} names it in messages. */
    static Reading read(BoardReader reader, String argument, String role, Console console) {
        Path file = existingFile(argument);
        String place = file != null ? argument : argument.equals("-") ? "standard input" : role;
        Reading reading;
        try (InputStream bytes = file == null ? null : Files.newInputStream(file)) {
            reading = bytes != null
                    ? reader.read(bytes)
                    : argument.equals("-") ? reader.read(console.in) : reader.read(argument);
        } catch (IOException failure) {
            throw new BadInputException("cannot read " + place + ": " + FileErrors.reason(failure));
        } catch (BadInputException fault) {
            if (file == null && argument.matches("[^\\[\\n]*(\\w\\.\\p{Alpha}\\w{1,5}|[a-z]{2}[/\\\\][^\\n]*)")) {
                throw new BadInputException("cannot read " + argument + ": no such file");
            }
            boolean mayBeName = file == null && argument.matches("\\p{Alpha}{2}[\\w-]*");
            throw new BadInputException(place + (mayBeName ? " is no file, nor a board: " : ": ") + fault.getMessage());
        }
        for (String note : reading.notes()) {
            console.note(place + ": " + note);
        }
        return reading;
    }

    private static @Nullable Path existingFile(String argument) {
        try {
            Path path = Path.of(argument);
            return !argument.isEmpty() && !argument.equals("-") && Files.exists(path) ? path : null;
        } catch (InvalidPathException noPath) {
            return null;
        }
    }
}
