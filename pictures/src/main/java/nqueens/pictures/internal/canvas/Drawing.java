package nqueens.pictures.internal.canvas;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.renderer.output.Output;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Objects;
import nqueens.internal.threads.Workers;

/** A whole SVG document. */
public record Drawing(int width, int height, String svg) {
    private static final long MOST_PIXELS = 32_000_000;
    private static final int LONGEST_SIDE = 32_000;
    /** A pixel takes three bytes, and the parsed document needs room beside them. */
    private static final int HEAP_BYTES_PER_PIXEL = 12;

    /** At so many pixels to the unit, or fewer if that would strain the heap or a viewer. */
    public BufferedImage image(double wantedScale) {
        long pixels = Math.min(MOST_PIXELS, Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_PIXEL);
        double scale = Math.min(
                Math.min(wantedScale, Math.sqrt((double) pixels / width / height)),
                (double) LONGEST_SIDE / Math.max(width, height));
        BufferedImage image = new BufferedImage(
                Math.max(1, (int) (width * scale)), Math.max(1, (int) (height * scale)), BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.scale(scale, scale);
        parsed().renderWithPlatform(
                        NullPlatformSupport.INSTANCE, Interruptible.canvas(Output.createForGraphics(graphics)), null);
        graphics.dispose();
        return image;
    }

    private SVGDocument parsed() {
        LoaderContext trusting = LoaderContext.builder()
                .documentLimits(new DocumentLimits(100, 100, Integer.MAX_VALUE))
                .build();
        SVGDocument document = new SVGLoader().load(Interruptible.input(svg.getBytes(UTF_8)), null, trusting);
        Workers.stopIfAsked(); // the loader swallows exceptions
        return Objects.requireNonNull(document);
    }
}
