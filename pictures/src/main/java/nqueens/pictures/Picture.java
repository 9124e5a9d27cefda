package nqueens.pictures;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import nqueens.BadInputException;
import nqueens.internal.files.AtomicFile;
import nqueens.pictures.internal.canvas.Drawing;
import nqueens.pictures.internal.canvas.Interruptible;

/** A picture, ready to be written. Every picture can be SVG or PNG; a tree can be DOT, and a tree or a descent GIF. */
public final class Picture {
    /** Sharp on a projector. */
    private static final double PIXELS_PER_UNIT = 2;

    private final Supplier<Drawing> drawing;
    private final Map<Format, Encoder> others;

    /** A file format. PNG and GIF need fonts. */
    public enum Format {
        SVG,
        PNG,
        /** Graphviz's language. */
        DOT,
        /** An animation. */
        GIF;

        /** The file's extension, without its dot. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    interface Encoder {
        void write(OutputStream out) throws IOException;
    }

    Picture(Supplier<Drawing> drawing, Map<Format, Encoder> others) {
        this.drawing = drawing;
        this.others = others;
    }

    /** The SVG document. */
    public String svg() {
        return drawing.get().svg();
    }

    /**
     * Writes the picture in the format of the file's extension. An existing file is replaced only by a complete one.
     *
     * @throws MissingFontsException if the format needs fonts and the system has none
     */
    public void save(Path file) throws IOException {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        Format format = formats().stream()
                .filter(known -> name.endsWith("." + known))
                .findFirst()
                .orElseThrow(() -> refusal(file.toString()));
        try (AtomicFile saved = AtomicFile.of(file)) {
            write(format, saved.stream());
            saved.publish();
        }
    }

    /** As {@link #save}, to a stream, which stays open. */
    public void write(Format format, OutputStream out) throws IOException {
        if (!formats().contains(format)) {
            throw refusal(format.toString());
        }
        if (format == Format.PNG || format == Format.GIF) {
            MissingFontsException.requireFonts();
        }
        switch (format) {
            case SVG -> out.write(svg().getBytes(UTF_8));
            case PNG -> {
                // In memory first, as ImageIO would hide why a write failed.
                ByteArrayOutputStream png = new ByteArrayOutputStream();
                try (ImageOutputStream stream = Interruptible.output(png)) {
                    ImageIO.write(drawing.get().image(PIXELS_PER_UNIT), "png", stream);
                }
                png.writeTo(out);
            }
            default -> Objects.requireNonNull(others.get(format)).write(out);
        }
    }

    private Set<Format> formats() {
        Set<Format> formats = EnumSet.of(Format.SVG, Format.PNG);
        formats.addAll(others.keySet());
        return formats;
    }

    private BadInputException refusal(String asked) {
        return new BadInputException("this picture cannot be written as " + asked + "; expected one of " + formats());
    }
}
