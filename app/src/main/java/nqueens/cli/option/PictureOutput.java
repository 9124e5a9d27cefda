package nqueens.cli.option;

import java.io.IOException;
import java.util.Locale;
import nqueens.BadInputException;
import nqueens.cli.output.Console;
import nqueens.pictures.MissingFontsException;
import nqueens.pictures.Picture;

/** Where a command's picture goes. All that could keep it from being written is refused before the search starts. */
public record PictureOutput(OutputOptions output, String format, Console console) {
    /** The formats of every picture. */
    public static final String STILL = "svg png";

    public interface Canvas {
        void show(Picture picture) throws IOException;
    }

    /** Runs a search, shows its picture if it has one, and returns the exit status. */
    public interface Painter {
        int paint(Canvas canvas) throws IOException;
    }

    /** For a command that makes nothing but pictures. */
    public static PictureOutput of(OutputOptions output, String formats, Console console) {
        if (output.file == null && output.format == null && !output.json) {
            throw new BadInputException(
                    "a picture needs a file: give -o FILE, ending in ." + formats.replace(" ", " or ."));
        }
        return new PictureOutput(output, output.format(formats), console);
    }

    public static boolean takes(String format) {
        return format.equals("svg") || format.equals("png");
    }

    public int draw(Painter painter) throws IOException {
        Picture.Format kind = Picture.Format.valueOf(format.toUpperCase(Locale.ROOT));
        if (kind == Picture.Format.PNG || kind == Picture.Format.GIF) {
            if (output.isStandardOutput() && console.terminal.out()) {
                throw new BadInputException("a terminal cannot show " + format + "; give -o FILE");
            }
            MissingFontsException.requireFonts();
        }
        return output.write(
                console,
                out -> painter.paint(picture -> {
                    // Drawing may take longer than an interrupted process has left.
                    if (!Thread.currentThread().isInterrupted()) {
                        picture.write(kind, out);
                    }
                }));
    }
}
