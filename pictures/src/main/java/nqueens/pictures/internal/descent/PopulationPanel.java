package nqueens.pictures.internal.descent;

import java.util.List;
import java.util.function.ToDoubleFunction;
import nqueens.pictures.internal.canvas.Captions;
import nqueens.pictures.internal.canvas.Ink;
import nqueens.pictures.internal.canvas.Mark;
import nqueens.pictures.internal.canvas.Page;
import nqueens.pictures.internal.canvas.Panel;
import nqueens.pictures.internal.canvas.Svg;
import nqueens.pictures.internal.canvas.Svg.Point;
import nqueens.search.Reason.Generation;
import org.jspecify.annotations.Nullable;

/** The best, mean and worst h of a population against the generation. */
record PopulationPanel(Page page, RecordedRun descent, double width, double height) {
    /** Rings the frame {@code now}, if there is one. */
    Panel draw(@Nullable Frame now) {
        List<Frame> frames = descent.frames();
        long highest = frames.stream()
                .mapToLong(frame -> frame.generation().worst())
                .max()
                .orElse(0);
        Plot plot = Plot.of(descent.result().steps(), highest, width, height);
        Svg svg = new Svg();
        plot.drawAxes(svg, "generation", "h, attacking pairs", Captions::number);
        long pairs = descent.size() * (descent.size() - 1L) / 2;
        if (pairs < 10_000) {
            plot.drawRightAxis(svg, "fitness, " + pairs + " - h", h -> Long.toString(pairs - h));
        }
        double weight = frames.size() <= 150 ? 1 : 0.5;
        drawCurve(svg, plot, Mark.WORST_MEMBER, Ink.pen(Ink.RED, 1.5 * weight) + Ink.DASHED, generation ->
                (double) generation.worst());
        drawCurve(svg, plot, Mark.MEAN_MEMBER, Ink.pen(Ink.SKY, 6 * weight), Generation::mean);
        drawCurve(
                svg, plot, Mark.BEST_MEMBER, Ink.pen(Ink.BLACK, 3 * weight), generation -> (double) generation.best());
        for (Frame frame : frames) {
            Point best =
                    plot.at(frame.step().number(), (double) frame.generation().best());
            if (frame.stretch().restarted()) {
                page.draw(
                        Mark.RESTART, svg, best.x(), best.y(), descent.result().restarts() <= 30 ? 18 : 8);
            }
            if (frame.generation().best() == 0) {
                page.draw(Mark.SOLUTION, svg, best.x(), best.y(), 26);
            }
            if (frame.equals(now)) {
                svg.circle(best.x(), best.y(), 12, Ink.pen(Ink.BLUE, 5));
            }
        }
        return page.captioned(plot.panel(svg), descent.thinning(frames.size()));
    }

    private void drawCurve(Svg svg, Plot plot, Mark mark, String pen, ToDoubleFunction<Generation> h) {
        svg.polyline(
                descent.frames().stream()
                        .map(frame -> plot.at(frame.step().number(), h.applyAsDouble(frame.generation())))
                        .toList(),
                pen);
        page.explain(mark);
    }
}
