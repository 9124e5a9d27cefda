package nqueens.pictures.internal.canvas;

import java.util.Locale;

/** The one style. Its hues are Okabe and Ito's, which colour-blind readers tell apart; a shape always goes with a hue. */
public final class Ink {
    public static final String PAPER = "#ffffff";
    public static final String BLACK = "#1b1f27";
    public static final String GREY = "#566070";
    public static final String RULE = "#d9dde3";
    public static final String LIGHT_SQUARE = "#f7f5ef";
    public static final String DARK_SQUARE = "#d3dae3";
    public static final String CLOSED = "#8b95a5";
    public static final String PALE = "#c4e2f5";
    public static final String BLUE = "#0072b2";
    public static final String SKY = "#56b4e9";
    public static final String GREEN = "#009e73";
    public static final String YELLOW = "#f0e442";
    public static final String ORANGE = "#e69f00";
    public static final String RED = "#d55e00";
    public static final String PURPLE = "#cc79a7";
    public static final String VIOLET = "#5e2a84";
    public static final String DARK_RED = "#9c1c00";
    public static final String DASHED = " stroke-dasharray=\"6 5\"";
    public static final String BOLD = " font-weight=\"bold\"";

    /** Low to high. It only grows darker, so it reads in grey too. */
    private static final int[] RAMP = {0xfdfbd8, 0xbfe3c0, 0x6dbfc4, 0x3584b8, 0x27407f};

    private Ink() {}

    public static String fill(String colour) {
        return " fill=\"" + colour + "\"";
    }

    public static String stroke(String colour, double width) {
        return " stroke=\"" + colour + "\" stroke-width=\"" + Svg.number(width) + "\"";
    }

    public static String pen(String colour, double width) {
        return fill("none") + stroke(colour, width);
    }

    /** The colour of a share from 0 to 1, under so much light. */
    static String ramp(double share, double light) {
        double at = Math.max(0, Math.min(1, share)) * (RAMP.length - 1);
        int low = Math.min(RAMP.length - 2, (int) at);
        int rgb = 0;
        for (int shift = 16; shift >= 0; shift -= 8) {
            int from = (RAMP[low] >> shift) & 255;
            int to = (RAMP[low + 1] >> shift) & 255;
            rgb |= (int) Math.min(255, light * (from + (to - from) * (at - low))) << shift;
        }
        return String.format(Locale.ROOT, "#%06x", rgb);
    }

    /** A generous guess, as the reader's font is unknown and this machine may have none. */
    public static double textWidth(String text, double size) {
        double ems = 0;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            ems += " iljtfr.,:;'()[]-".indexOf(letter) >= 0 ? 0.36 : "mwMW=%+".indexOf(letter) >= 0 ? 0.92 : 0.63;
        }
        return ems * size;
    }
}
