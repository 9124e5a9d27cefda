package nqueens.pictures.internal.descent;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqueens.Puzzle;
import nqueens.pictures.internal.board.Filmstrip;
import nqueens.pictures.internal.canvas.Coordinates;
import nqueens.pictures.internal.canvas.Page;
import nqueens.pictures.internal.canvas.Panel;
import nqueens.search.Reason;
import nqueens.search.Step;
import org.jspecify.annotations.Nullable;

/** Arranges the views of a descent. */
public record DescentPanel(Page page, Coordinates coordinates, RecordedRun descent) {
    private static final double WIDTH = Filmstrip.WIDTH;
    private static final double SLICE_WIDTH = 540;
    private static final double GAP = 36;
    private static final int BOARDS_IN_A_ROW = 8;

    /** On a larger board, the marks of a birth are too small to read. */
    private static final int LARGEST_BIRTH = 32;

    public Panel draw(boolean path, boolean surface, boolean slice) {
        List<Panel> rows = new ArrayList<>();
        if (descent.isOfPopulation()) {
            rows.add(curves(WIDTH, 440, null).headed("Population"));
            rows.add(filmstrip(BOARDS_IN_A_ROW).headed("Its best board"));
            firstBirth().ifPresent(rows::add);
            return Panel.column(22, rows);
        }
        if (path) {
            rows.add(curves(WIDTH, TemperaturePanel.suits(descent) ? 540 : 320, null)
                    .headed("Path"));
            rows.add(filmstrip(!surface && !slice ? 2 * BOARDS_IN_A_ROW : BOARDS_IN_A_ROW));
        }
        List<Panel> beside = new ArrayList<>();
        if (surface) {
            double width = slice ? WIDTH - SLICE_WIDTH - GAP : 1100;
            beside.add(new SurfacePanel(page, descent, width).draw().headed("Surface"));
        }
        if (slice) {
            double width = !path && !surface ? 760 : SLICE_WIDTH;
            beside.add(new SlicePanel(page, coordinates, descent).draw(width).headed("Slice"));
        }
        if (!beside.isEmpty()) {
            rows.add(Panel.row(GAP, beside));
        }
        return Panel.column(22, rows);
    }

    /** Those that suit the search, with the frame {@code now} ringed if there is one. */
    Panel curves(double width, double height, @Nullable Frame now) {
        if (descent.isOfPopulation()) {
            return new PopulationPanel(page, descent, width, height).draw(now);
        }
        if (!TemperaturePanel.suits(descent)) {
            return new CurvePanel(page, descent, width, height).draw(now);
        }
        CurvePanel h = new CurvePanel(page, descent, width, 0.58 * height);
        return Panel.column(0, List.of(h.draw(now), TemperaturePanel.draw(page, descent, h.plot, 0.42 * height, now)));
    }

    /** A board, with the move that made it. */
    Panel board(Frame frame, double side) {
        Step step = frame.step();
        return strip().board(frame.board(), frame.name(), side, (grid, svg) -> {
            if (frame.isMove() && step.from() != step.to()) {
                grid.drawMove(svg, step.row(), step.from(), step.to());
            }
        });
    }

    private Panel filmstrip(int most) {
        List<Frame> frames = descent.spaced(most);
        int across = Math.max(6, Math.min(BOARDS_IN_A_ROW, frames.size()));
        List<Panel> boards = frames.stream()
                .map(frame -> board(frame, Filmstrip.side(across)))
                .toList();
        return page.captioned(Filmstrip.rows(boards, across), descent.thinning(frames.size()));
    }

    private Optional<Panel> firstBirth() {
        return descent.frames().stream()
                .filter(frame -> descent.size() <= LARGEST_BIRTH)
                .flatMap(frame -> frame.step().reason(Reason.Birth.class).stream()
                        .map(birth -> strip().birth(birth).headed("One child of " + frame.name())))
                .findFirst();
    }

    private Filmstrip strip() {
        return new Filmstrip(page, coordinates, Puzzle.of(descent.size()));
    }
}
