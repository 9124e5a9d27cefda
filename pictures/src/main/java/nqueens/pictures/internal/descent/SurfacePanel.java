package nqueens.pictures.internal.descent;

import static nqueens.pictures.internal.descent.Heights.LANES;
import static nqueens.pictures.internal.descent.Heights.MIDDLE;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import nqueens.pictures.internal.canvas.Axis;
import nqueens.pictures.internal.canvas.Captions;
import nqueens.pictures.internal.canvas.Ink;
import nqueens.pictures.internal.canvas.Mark;
import nqueens.pictures.internal.canvas.Page;
import nqueens.pictures.internal.canvas.Panel;
import nqueens.pictures.internal.canvas.Shades;
import nqueens.pictures.internal.canvas.Svg;
import nqueens.pictures.internal.canvas.Svg.Anchor;
import nqueens.pictures.internal.canvas.Svg.Point;
import nqueens.pictures.internal.descent.Frame.Stretch;

/** A landscape in parallel projection, seen from beyond the run's end so that the valley opens towards the reader. */
final class SurfacePanel {
    // What a whole axis spans on the page, as shares of the width.
    private static final double STEPS_ACROSS = 0.42;
    private static final double STEPS_DOWN = 0.17;
    private static final double LANES_ACROSS = 0.44;
    private static final double LANES_UP = 0.13;
    private static final double HEIGHTS_UP = 0.27;
    private static final double LEFT = 0.1;

    private final Page page;
    private final RecordedRun descent;
    private final Heights land;
    private final double width;
    private final Axis heights;
    /** A run of one board is drawn twice, to give the surface a length. */
    private final int lastRow;

    SurfacePanel(Page page, RecordedRun descent, double width) {
        this.page = page;
        this.descent = descent;
        this.width = width;
        land = descent.heights();
        lastRow = Math.max(1, land.rows() - 1);
        long highest = IntStream.range(0, land.rows() * LANES)
                .mapToLong(spot -> land.height(spot / LANES, spot % LANES))
                .max()
                .orElse(0);
        heights = new Axis(0, highest, HEIGHTS_UP * width);
    }

    Panel draw() {
        Svg svg = new Svg();
        drawAxes(svg);
        // Far to near, so that each facet hides those behind it.
        for (int row = 0; row < lastRow; row++) {
            for (int lane = LANES - 2; lane >= 0; lane--) {
                drawFacet(svg, row, lane);
            }
        }
        drawRun(svg);
        return page.captioned(
                svg.panel(width, at(lastRow, 0, 0).y() + 44), land.caption() + descent.thinning(land.rows()));
    }

    private void drawAxes(Svg svg) {
        int edge = LANES - 1;
        String grey = Ink.fill(Ink.GREY);
        svg.polygon(
                List.of(at(0, 0, 0), at(lastRow, 0, 0), at(lastRow, edge, 0), at(0, edge, 0)),
                Ink.fill(Ink.LIGHT_SQUARE) + Ink.stroke(Ink.GREY, 1));
        for (long h : heights.ticks(34)) {
            svg.line(at(0, 0, h), at(0, edge, h), Ink.stroke(Ink.RULE, 1));
            svg.line(at(0, edge, h), at(lastRow, edge, h), Ink.stroke(Ink.RULE, 1));
            svg.text(at(0, 0, h).x() - 8, at(0, 0, h).y(), 16, Anchor.END, grey, Captions.number(h));
        }
        svg.line(at(0, 0, 0), at(0, 0, heights.high()), Ink.stroke(Ink.GREY, 1));
        svg.uprightText(10, at(0, 0, 0).y() - heights.length() / 2, 18, "h, attacking pairs");
        for (long row : new Axis(0, lastRow, STEPS_ACROSS * width).ticks(50)) {
            if (row > 0 && row < land.rows()) {
                Point at = at((int) row, 0, 0);
                svg.line(at.x(), at.y(), at.x() - 6, at.y() + 4, Ink.stroke(Ink.GREY, 1));
                String step = Captions.number(land.frames.get((int) row).step().number());
                svg.text(at.x() - 8, at.y() + 12, 16, Anchor.END, grey, step);
            }
        }
        Point start = at(0, 0, 0);
        svg.text(start.x() + 0.1 * width, start.y() + STEPS_DOWN * width - 10, 18, Anchor.MIDDLE, grey, "step");
        for (int lane : new int[] {0, MIDDLE, edge}) {
            Point at = at(lastRow, lane, 0);
            svg.text(
                    at.x() + 4,
                    at.y() + 18,
                    16,
                    lane == edge ? Anchor.MIDDLE : Anchor.START,
                    grey,
                    lane == MIDDLE ? "the run" : "worst");
        }
    }

    private void drawFacet(Svg svg, int row, int lane) {
        long a = height(row, lane);
        long b = height(row + 1, lane);
        long c = height(row + 1, lane + 1);
        long d = height(row, lane + 1);
        double alongSteps = (b + c - a - d) / 2.0 / heights.high() * lastRow;
        double alongLanes = (c + d - a - b) / 2.0 / heights.high() * (LANES - 1);
        double lit = (1 - 0.15 * alongSteps + 0.35 * alongLanes)
                / Math.sqrt(1 + 0.25 * (alongSteps * alongSteps + alongLanes * alongLanes));
        String colour = new Shades(0, heights.high()).of((a + b + c + d) / 4.0, 0.7 + 0.3 * Math.max(0, lit));
        svg.polygon(
                List.of(at(row, lane, a), at(row + 1, lane, b), at(row + 1, lane + 1, c), at(row, lane + 1, d)),
                Ink.fill(colour) + Ink.stroke(Ink.GREY, 0.4));
    }

    private void drawRun(Svg svg) {
        for (int row = 1; row < land.rows(); row++) {
            Stretch stretch = stretchTo(row);
            svg.line(onRun(row - 1), onRun(row), Ink.stroke(Ink.PAPER, stretch.restarted() ? 4 : 7));
        }
        for (int row = 1; row < land.rows(); row++) {
            Stretch stretch = stretchTo(row);
            svg.line(onRun(row - 1), onRun(row), RunPens.between(page, stretch, stretch.restarted(), 1));
        }
        for (int row = 0; row < land.rows(); row++) {
            Point at = onRun(row);
            Frame frame = land.frames.get(row);
            boolean endsClimb = row == land.rows() - 1 || stretchTo(row + 1).restarted();
            Optional<Mark> ending = endsClimb ? RunPens.ending(frame) : Optional.empty();
            if (ending.isPresent() || (row > 0 && !frame.isMove())) {
                page.draw(ending.orElse(Mark.RESTART), svg, at.x(), at.y(), row == land.rows() - 1 ? 26 : 17);
            } else {
                svg.circle(at.x(), at.y(), land.rows() > 30 ? 2 : 4, Ink.fill(Ink.BLACK));
            }
        }
    }

    private Stretch stretchTo(int row) {
        return descent.frames().stream()
                .filter(frame -> frame.index() > land.index(row - 1) && frame.index() <= land.index(row))
                .map(Frame::stretch)
                .reduce(Stretch.EMPTY, Stretch::then);
    }

    private long height(int row, int lane) {
        return land.height(Math.min(row, land.rows() - 1), lane);
    }

    private Point onRun(int row) {
        return at(row, MIDDLE, height(row, MIDDLE));
    }

    private Point at(int row, int lane, long h) {
        double along = (double) row / lastRow;
        double across = (double) lane / (LANES - 1);
        return new Point(
                width * (LEFT + STEPS_ACROSS * along + LANES_ACROSS * across),
                width * (HEIGHTS_UP + LANES_UP * (1 - across) + STEPS_DOWN * along) - heights.at((double) h));
    }
}
