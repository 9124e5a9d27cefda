package nqueens.pictures.internal.descent;

import java.util.function.LongFunction;
import nqueens.pictures.internal.canvas.Axis;
import nqueens.pictures.internal.canvas.Captions;
import nqueens.pictures.internal.canvas.Ink;
import nqueens.pictures.internal.canvas.Panel;
import nqueens.pictures.internal.canvas.Svg;
import nqueens.pictures.internal.canvas.Svg.Anchor;
import nqueens.pictures.internal.canvas.Svg.Point;

/** The axes of a curve against the steps of a run. Plots of one width line up. */
record Plot(Axis steps, Axis heights, double left) {
    private static final double TOP = 16;
    private static final double BOTTOM = 62;
    private static final double RIGHT = 76;

    static Plot of(long steps, long highest, double width, double height) {
        double left = 52 + Math.max(Ink.textWidth("0.00", 17), Ink.textWidth(Captions.number(highest), 17));
        return new Plot(new Axis(0, steps, width - left - RIGHT), new Axis(0, highest, height - TOP - BOTTOM), left);
    }

    /** Under this one, with another scale of heights. */
    Plot below(long highest, double height) {
        return new Plot(steps, new Axis(0, highest, height - TOP - BOTTOM), left);
    }

    Point at(long step, double height) {
        return new Point(left + steps.at((double) step), TOP + heights.length() - heights.at(height));
    }

    void drawAxes(Svg svg, String across, String up, LongFunction<String> tickText) {
        String grey = Ink.fill(Ink.GREY);
        for (long h : heights.ticks(36)) {
            svg.line(at(0, (double) h), at(steps.high(), (double) h), Ink.stroke(h == 0 ? Ink.GREY : Ink.RULE, 1));
            svg.text(left - 18, at(0, (double) h).y(), 17, Anchor.END, grey, tickText.apply(h));
        }
        double floor = at(0, 0).y();
        for (long step : steps.ticks(30 + Ink.textWidth(Captions.number(steps.high()), 17))) {
            svg.text(at(step, 0).x(), floor + 26, 17, Anchor.MIDDLE, grey, Captions.number(step));
        }
        svg.text(left + steps.length() / 2, floor + 50, 18, Anchor.MIDDLE, grey, across);
        svg.uprightText(10, TOP + heights.length() / 2, 18, up);
    }

    /** A second reading of the same heights. */
    void drawRightAxis(Svg svg, String up, LongFunction<String> tickText) {
        double x = left + steps.length();
        for (long h : heights.ticks(36)) {
            svg.text(x + 16, at(0, (double) h).y(), 17, Anchor.START, Ink.fill(Ink.GREY), tickText.apply(h));
        }
        svg.uprightText(x + RIGHT - 6, TOP + heights.length() / 2, 18, up);
    }

    Panel panel(Svg svg) {
        return svg.panel(left + steps.length() + RIGHT, TOP + heights.length() + BOTTOM);
    }
}
