package nqueens.pictures.internal.canvas;

import static nqueens.pictures.internal.canvas.Ink.fill;
import static nqueens.pictures.internal.canvas.Ink.pen;
import static nqueens.pictures.internal.canvas.Ink.stroke;

/** The symbols of the pictures, in the order of their legends. Each is a path in a box of 100 by 100. */
public enum Mark {
    QUEEN("queen", Shapes.CROWN, fill(Ink.BLACK)),
    FIXED_QUEEN("fixed queen", Shapes.FRAMED_CROWN, fill(Ink.BLUE)),
    MISSING_QUEEN("fixed queen that the board lacks", Shapes.CROWN, pen(Ink.BLUE, 2)),
    WAITING_QUEEN("fixed queen that the search has yet to place", Shapes.BOX, pen(Ink.BLUE, 22)),
    DOT("queen", Shapes.DISC, fill(Ink.BLACK)),
    FIXED_DOT("fixed queen", Shapes.BOX, fill(Ink.BLUE)),
    NEWEST("the queen just placed", Shapes.BOX, fill(Ink.ORANGE) + stroke(Ink.ORANGE, 36)),
    BLOCKED("blocked square", Shapes.BOX + Shapes.CROSS, fill(Ink.CLOSED) + stroke(Ink.GREY, 5)),
    ATTACKED("attacked square", Shapes.BOX, fill(Ink.PURPLE) + " fill-opacity=\"0.62\""),
    RULED_OUT("ruled out by inference", Shapes.SMALL_CROSS, pen(Ink.VIOLET, 11)),
    RULED_OUT_SMALL("ruled out by inference", Shapes.BOX, fill(Ink.VIOLET)),
    RAN_OUT("a line with no square left", "M2 30H98V70H2Z", pen(Ink.DARK_RED, 12)),
    MOTHERS("from the mother", Shapes.BOX, fill(Ink.ORANGE)),
    FATHERS("from the father", Shapes.DISC, fill(Ink.SKY)),
    ATTACK("attacking pair", Shapes.LINE, pen(Ink.RED, 14)),
    BEST("best successor", Shapes.BOX, fill(Ink.YELLOW) + stroke(Ink.BLACK, 5)),
    ARROW("the move just made", "M0 43H58V22L100 50L58 78V57H0Z", fill(Ink.BLUE)),
    BOLD_PATH("path to a solution", Shapes.LINE, pen(Ink.BLUE, 26)),
    DEAD_END("dead end", Shapes.CROSS, pen(Ink.RED, 20)),
    FOLDED("folded subtree, with its number of nodes", "M50 10L95 90H5Z", fill(Ink.RULE) + stroke(Ink.GREY, 5)),
    MOVE("move", Shapes.LINE, pen(Ink.BLACK, 12)),
    SIDEWAYS("sideways move", Shapes.LINE, pen(Ink.ORANGE, 28)),
    TEMPERATURE("temperature", Shapes.LINE, pen(Ink.GREEN, 12)),
    BEST_MEMBER("best", Shapes.LINE, pen(Ink.BLACK, 12)),
    MEAN_MEMBER("mean", Shapes.LINE, pen(Ink.SKY, 26)),
    WORST_MEMBER("worst", "M0 50H25M40 50H60M75 50H100", pen(Ink.RED, 7)),
    RANGE("range of h between the boards drawn", Shapes.BOX, fill(Ink.PALE)),
    RESTART("restart", Shapes.DIAMOND, fill(Ink.PURPLE) + stroke(Ink.BLACK, 6)),
    MINIMUM("local minimum", "M4 14H96L50 94Z", fill(Ink.RED) + stroke(Ink.BLACK, 6)),
    SOLUTION(
            "solution",
            "M50 0L63 34L100 37L71 60L81 96L50 76L19 96L29 60L0 37L37 34Z",
            fill(Ink.GREEN) + stroke(Ink.BLACK, 5)),
    HERE("the last board", Shapes.BOX, pen(Ink.RED, 12));

    final String meaning;
    public final String style;
    private final String path;

    private static final class Shapes {
        static final String CROWN = "M28 70L17 30L35 49L36 20L46 45L50 14L54 45L64 20L65 49L83 30L72 70Z"
                + "M27 74H73L77 85H23Z" + pearl(16, 26) + pearl(35, 17) + pearl(50, 12) + pearl(65, 17) + pearl(84, 26);
        static final String FRAMED_CROWN = "M1 1H99V99H1ZM5 5V95H95V5Z" + CROWN;
        static final String DISC = "M5 50a45 45 0 1 0 90 0a45 45 0 1 0-90 0Z";
        static final String BOX = "M4 4H96V96H4Z";
        static final String DIAMOND = "M50 2L98 50L50 98L2 50Z";
        static final String CROSS = "M15 15L85 85M85 15L15 85";
        static final String SMALL_CROSS = "M30 30L70 70M70 30L30 70";
        static final String LINE = "M0 50H100";

        private static String pearl(int x, int y) {
            return "M" + x + " " + (y - 5) + "a5 5 0 1 1 0 10a5 5 0 1 1 0-10Z";
        }
    }

    Mark(String meaning, String path, String style) {
        this.meaning = meaning;
        this.path = path;
        this.style = style;
    }

    public void draw(Svg svg, double centreX, double centreY, double side) {
        svg.shape(path, centreX - side / 2, centreY - side / 2, side, style);
    }
}
