package nqueens.pictures.internal.descent;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import nqueens.pictures.internal.canvas.Captions;
import nqueens.pictures.internal.canvas.Ink;
import nqueens.pictures.internal.canvas.Mark;
import nqueens.pictures.internal.canvas.Page;
import nqueens.pictures.internal.canvas.Panel;
import nqueens.pictures.internal.canvas.Svg;
import nqueens.pictures.internal.canvas.Svg.Point;
import nqueens.pictures.internal.descent.Frame.Stretch;
import org.jspecify.annotations.Nullable;

/** h against the step, with sideways runs, local minima and restarts marked. */
final class CurvePanel {
    final Plot plot;
    private final Page page;
    private final RecordedRun descent;
    private final List<Frame> frames;

    CurvePanel(Page page, RecordedRun descent, double width, double height) {
        this.page = page;
        this.descent = descent;
        frames = descent.frames();
        long highest =
                frames.stream().mapToLong(frame -> frame.stretch().high()).max().orElse(0);
        plot = Plot.of(descent.result().steps(), highest, width, height);
    }

    /** Rings the frame {@code now}, if there is one. */
    Panel draw(@Nullable Frame now) {
        Svg svg = new Svg();
        plot.drawAxes(svg, "step", "h, attacking pairs", Captions::number);
        boolean thinned = frames.size() < descent.visited();
        if (thinned) {
            drawRange(svg);
        }
        long restarts = descent.result().restarts();
        double weight = frames.size() <= 150 ? 1 : 0.4;
        for (int i = 1; i < frames.size(); i++) {
            Frame frame = frames.get(i);
            boolean jumps = !thinned && !frame.isMove();
            svg.line(at(frames.get(i - 1)), at(frame), RunPens.between(page, frame.stretch(), jumps, weight));
        }
        for (Frame frame : frames) {
            drawMarks(svg, frame, thinned, restarts <= 30 ? 18 : 8);
        }
        Frame last = frames.get(frames.size() - 1);
        RunPens.ending(last).ifPresent(mark -> page.draw(mark, svg, at(last).x(), at(last).y(), 26));
        if (now != null) {
            svg.circle(at(now).x(), at(now).y(), 12, Ink.pen(Ink.BLUE, 5));
        }
        return page.captioned(plot.panel(svg), descent.thinning(frames.size()));
    }

    private void drawRange(Svg svg) {
        Deque<Point> outline = new ArrayDeque<>();
        for (Frame frame : frames) {
            outline.addFirst(at(frame.step().number(), frame.stretch().high()));
            outline.addLast(at(frame.step().number(), frame.stretch().low()));
        }
        svg.polygon(List.copyOf(outline), Ink.fill(Ink.PALE));
        page.explain(Mark.RANGE);
    }

    private void drawMarks(Svg svg, Frame frame, boolean thinned, double size) {
        Stretch stretch = frame.stretch();
        double x = at(frame).x();
        if (frames.size() <= 60) {
            svg.circle(x, at(frame).y(), 4.5, Ink.fill(Ink.BLACK));
        }
        if (stretch.lowestMinimum() != Stretch.NO_MINIMUM) {
            page.draw(Mark.MINIMUM, svg, x, at(0, stretch.lowestMinimum()).y(), size);
        }
        if (stretch.restarted()) {
            page.draw(
                    Mark.RESTART,
                    svg,
                    x,
                    at(0, thinned ? stretch.high() : frame.h()).y(),
                    size);
        }
    }

    private Point at(Frame frame) {
        return at(frame.step().number(), frame.h());
    }

    private Point at(long step, long h) {
        return plot.at(step, (double) h);
    }
}
