package nqueens.pictures;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;

/** Java cannot draw text on this system. The message says what to install. */
public final class MissingFontsException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private MissingFontsException(Throwable cause) {
        super(
                "PNG, GIF and charts need fonts, and Java finds none. Install fontconfig and a font (on Debian: apt"
                        + " install fontconfig fonts-dejavu-core libharfbuzz0b). Boards, trees and descents work as"
                        + " SVG without them",
                cause);
    }

    /** Throws unless text can be drawn. Call it before a long search, so as not to lose that. */
    public static void requireFonts() {
        try {
            Graphics2D graphics = new BufferedImage(1, 1, BufferedImage.TYPE_3BYTE_BGR).createGraphics();
            graphics.drawString("Q", 0, 0);
            graphics.dispose();
        } catch (RuntimeException | LinkageError | InternalError failure) {
            throw new MissingFontsException(failure);
        }
    }
}
