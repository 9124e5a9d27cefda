package nqueens.pictures.internal.canvas;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Writes SVG elements. A style is a run of attributes from {@link Ink}; text is always escaped. */
public final class Svg {
    private final StringBuilder out = new StringBuilder();

    public enum Anchor {
        START,
        MIDDLE,
        END
    }

    public record Point(double x, double y) {}

    public void rect(double x, double y, double width, double height, String style) {
        element("rect", at("x", x) + at("y", y) + at("width", width) + at("height", height) + style);
    }

    public void circle(double x, double y, double radius, String style) {
        element("circle", at("cx", x) + at("cy", y) + at("r", radius) + style);
    }

    public void line(double x1, double y1, double x2, double y2, String style) {
        element("line", at("x1", x1) + at("y1", y1) + at("x2", x2) + at("y2", y2) + style);
    }

    public void line(Point from, Point to, String style) {
        line(from.x, from.y, to.x, to.y, style);
    }

    public void polygon(List<Point> corners, String style) {
        element("polygon", points(corners) + style);
    }

    public void polyline(List<Point> points, String style) {
        element("polyline", points(points) + style);
    }

    private static String points(List<Point> points) {
        StringJoiner all = new StringJoiner(" ", " points=\"", "\"");
        points.forEach(point -> all.add(number(point.x) + "," + number(point.y)));
        return all.toString();
    }

    /** A path that was drawn in a box of 100 by 100, at another place and size. */
    public void shape(String path, double x, double y, double side, String style) {
        element("path", " d=\"" + path + "\"" + transform(x, y, side / 100) + style);
    }

    public void path(CharSequence path, String style) {
        element("path", " d=\"" + path + "\"" + style);
    }

    /** {@code y} is the middle of the line. */
    public void text(double x, double y, double size, Anchor anchor, String style, String text) {
        out.append("<text")
                .append(at("x", x) + at("y", y + 0.35 * size) + at("font-size", size))
                .append(" text-anchor=\"" + anchor.name().toLowerCase(Locale.ROOT) + "\"" + style + ">")
                .append(escape(text))
                .append("</text>\n");
    }

    /** Text that reads upwards, centred on a point. */
    public void uprightText(double x, double y, double size, String text) {
        out.append("<g transform=\"translate(" + number(x) + " " + number(y) + ") rotate(-90)\">");
        text(0, 0, size, Anchor.MIDDLE, Ink.fill(Ink.GREY), text);
        out.append("</g>\n");
    }

    public void place(Panel panel, double x, double y) {
        out.append("<g" + transform(x, y, 1) + ">\n").append(panel.markup()).append("</g>\n");
    }

    /** Names a panel, so that {@link #use} repeats it at no cost. */
    public void define(String name, Panel panel) {
        out.append("<defs><g id=\"" + name + "\">\n").append(panel.markup()).append("</g></defs>\n");
    }

    public void use(String name) {
        element("use", " xlink:href=\"#" + name + "\"");
    }

    public Panel panel(double width, double height) {
        return new Panel(width, height, out.toString());
    }

    /** Also drops what XML cannot hold. */
    public static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replaceAll("[\\p{Cntrl}\\p{Cs}\\uFFFE\\uFFFF]", " ");
    }

    public static String number(double value) {
        long hundredths = Math.round(value * 100);
        return hundredths % 100 == 0
                ? Long.toString(hundredths / 100)
                : BigDecimal.valueOf(hundredths, 2).toPlainString();
    }

    private static String transform(double x, double y, double scale) {
        String scaling = scale == 1 ? "" : " scale(" + BigDecimal.valueOf(Math.round(scale * 1e4), 4) + ")";
        return " transform=\"translate(" + number(x) + " " + number(y) + ")" + scaling + "\"";
    }

    private static String at(String name, double value) {
        return " " + name + "=\"" + number(value) + "\"";
    }

    private void element(String name, String attributes) {
        out.append('<').append(name).append(attributes).append("/>\n");
    }
}
