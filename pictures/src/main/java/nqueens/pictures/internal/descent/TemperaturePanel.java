package nqueens.pictures.internal.descent;

import java.util.List;
import nqueens.pictures.internal.canvas.Captions;
import nqueens.pictures.internal.canvas.Ink;
import nqueens.pictures.internal.canvas.Mark;
import nqueens.pictures.internal.canvas.Page;
import nqueens.pictures.internal.canvas.Panel;
import nqueens.pictures.internal.canvas.Svg;
import nqueens.pictures.internal.canvas.Svg.Point;
import nqueens.search.Reason;
import org.jspecify.annotations.Nullable;

/** Annealing's temperature against the step, under the curve of h. */
final class TemperaturePanel {
    /** An axis has whole numbers, so it counts hundredths of a degree. */
    private static final int PARTS = 100;

    private TemperaturePanel() {}

    static boolean suits(RecordedRun descent) {
        return descent.frames().stream().anyMatch(frame -> heat(frame) > 0);
    }

    static Panel draw(Page page, RecordedRun descent, Plot above, double height, @Nullable Frame now) {
        List<Frame> frames =
                descent.frames().stream().filter(frame -> heat(frame) > 0).toList();
        double hottest =
                frames.stream().mapToDouble(TemperaturePanel::heat).max().orElse(0);
        Plot plot = above.below((long) Math.ceil(hottest), height);
        Svg svg = new Svg();
        plot.drawAxes(svg, "step", "temperature", parts -> Captions.real((double) parts / PARTS));
        List<Point> points = frames.stream()
                .map(frame -> plot.at(frame.step().number(), heat(frame)))
                .toList();
        svg.polyline(points, Ink.pen(Ink.GREEN, 3));
        if (now != null && heat(now) > 0) {
            Point at = plot.at(now.step().number(), heat(now));
            svg.circle(at.x(), at.y(), 12, Ink.pen(Ink.BLUE, 5));
        }
        page.explain(Mark.TEMPERATURE);
        return plot.panel(svg);
    }

    /** 0 for a step that has none. */
    private static double heat(Frame frame) {
        return frame.step()
                .reason(Reason.Heat.class)
                .map(heat -> heat.temperature() * PARTS)
                .orElse(0.0);
    }
}
