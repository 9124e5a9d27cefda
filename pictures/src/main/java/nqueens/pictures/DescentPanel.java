package nqueens.pictures;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.pictures.Descent.View;

/** Arranges the views of a descent. */
record DescentPanel(Sheet sheet, Facing facing, Descent descent) {
    private static final double WIDTH = 1400;
    private static final double SLICE_WIDTH = 540;
    private static final double GAP = 36;
    private static final int BOARDS_IN_A_ROW = 8;

    Panel draw(Set<View> views) {
        List<Panel> rows = new ArrayList<>();
        if (views.contains(View.PATH)) {
            rows.add(new CurvePanel(sheet, descent, WIDTH, 320).draw(null).headed("Path"));
            rows.add(filmstrip(views.size() == 1 ? 2 * BOARDS_IN_A_ROW : BOARDS_IN_A_ROW));
        }
        List<Panel> beside = new ArrayList<>();
        if (views.contains(View.SURFACE)) {
            double width = views.contains(View.SLICE) ? WIDTH - SLICE_WIDTH - GAP : 1100;
            beside.add(new SurfacePanel(sheet, descent, width).draw().headed("Surface"));
        }
        if (views.contains(View.SLICE)) {
            double width = views.size() == 1 ? 760 : SLICE_WIDTH;
            beside.add(new SlicePanel(sheet, facing, descent).draw(width).headed("Slice"));
        }
        if (!beside.isEmpty()) {
            rows.add(Panel.row(GAP, beside));
        }
        return Panel.column(22, rows);
    }

    /** A board, with the move that made it. */
    Panel board(Frame frame, double side) {
        Grid grid = new Grid(sheet, facing, Puzzle.of(descent.size()), side);
        Svg svg = new Svg();
        grid.drawSquares(svg);
        grid.drawAttacks(svg, frame.board().queens());
        if (frame.isMove() && frame.step().from() != frame.step().to()) {
            grid.drawMove(
                    svg, frame.step().row(), frame.step().from(), frame.step().to());
        }
        List<Square> queens = frame.board().queens();
        int stride = 1 + queens.size() / (int) (2 * side);
        if (stride > 1) {
            sheet.note("A small board shows one queen in " + stride + ".");
        }
        grid.drawQueens(
                svg, queens.stream().filter(queen -> queen.row() % stride == 0).toList());
        svg.text(side / 2, side + 16, 17, Svg.Anchor.MIDDLE, Ink.fill(Ink.GREY), frame.name());
        svg.text(side / 2, side + 38, 19, Svg.Anchor.MIDDLE, Ink.fill(Ink.BLACK) + Ink.BOLD, "h = " + frame.h());
        return svg.panel(side, side + 50);
    }

    private Panel filmstrip(int most) {
        double gap = 16;
        List<Frame> frames = descent.spaced(most);
        int across = Math.max(6, Math.min(BOARDS_IN_A_ROW, frames.size()));
        List<Panel> boards = frames.stream()
                .map(frame -> board(frame, (WIDTH + gap) / across - gap))
                .toList();
        List<Panel> rows = new ArrayList<>();
        for (int from = 0; from < boards.size(); from += across) {
            rows.add(Panel.row(gap, boards.subList(from, Math.min(boards.size(), from + across))));
        }
        Panel strip = Panel.column(gap, rows);
        String thinning = descent.thinning(frames.size()).strip();
        return thinning.isEmpty() ? strip : strip.captioned(thinning);
    }
}
