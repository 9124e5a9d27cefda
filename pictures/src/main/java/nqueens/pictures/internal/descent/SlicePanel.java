package nqueens.pictures.internal.descent;

import java.util.Arrays;
import nqueens.Board;
import nqueens.pictures.internal.canvas.Captions;
import nqueens.pictures.internal.canvas.Coordinates;
import nqueens.pictures.internal.canvas.Ink;
import nqueens.pictures.internal.canvas.Mark;
import nqueens.pictures.internal.canvas.Page;
import nqueens.pictures.internal.canvas.Panel;
import nqueens.pictures.internal.canvas.Shades;
import nqueens.pictures.internal.canvas.Svg;
import nqueens.pictures.internal.canvas.Svg.Anchor;
import nqueens.search.Position;

/** A heat map of h as two queens of a run's last board move, and the others stay. */
record SlicePanel(Page page, Coordinates coordinates, RecordedRun descent) {
    private static final int MOST_PLACES = 16;
    private static final double LEFT = 78;

    Panel draw(double width) {
        if (descent.size() < 2) {
            return Panel.paragraph("A slice needs two queens.", 16, Ink.fill(Ink.GREY), width);
        }
        Board board = descent.frames().get(descent.frames().size() - 1).board();
        int down = Arrays.stream(descent.lastMovers()).min().orElseThrow();
        int across = Arrays.stream(descent.lastMovers()).max().orElseThrow();
        int places = Math.min(board.size(), MOST_PLACES);
        int top = firstPlace(board, down, places);
        int left = firstPlace(board, across, places);
        long[] heights = heights(board, down, top, across, left, places);
        Shades shades = new Shades(
                Arrays.stream(heights).min().orElse(0),
                Arrays.stream(heights).max().orElse(0));

        double side = width - LEFT - 100;
        double cell = side / places;
        double size = Math.min(Math.min(22, 0.5 * cell), 0.9 * cell / Ink.textWidth(Long.toString(shades.high()), 1));
        Svg svg = new Svg();
        for (int i = 0; i < heights.length; i++) {
            int row = i / places;
            double x = LEFT + i % places * cell;
            svg.rect(x, row * cell, cell, cell, Ink.fill(shades.of(heights[i])) + Ink.stroke(Ink.PAPER, 1));
            String style = Ink.fill(shades.textOn(heights[i]));
            svg.text(x + cell / 2, (row + 0.5) * cell, size, Anchor.MIDDLE, style, Long.toString(heights[i]));
        }
        double hereX = LEFT + (board.column(across) - left + 0.5) * cell;
        page.draw(Mark.HERE, svg, hereX, (board.column(down) - top + 0.5) * cell, cell);
        int stride = 1 + (int) (Ink.textWidth(Captions.number(board.size()), 18) / cell);
        for (int i = 0; i < places; i += stride) {
            svg.text(
                    LEFT - 8,
                    (i + 0.5) * cell,
                    16,
                    Anchor.END,
                    Ink.fill(Ink.GREY),
                    coordinates.placeLabel(top + i, board.size()));
            svg.text(
                    LEFT + (i + 0.5) * cell,
                    side + 16,
                    16,
                    Anchor.MIDDLE,
                    Ink.fill(Ink.GREY),
                    coordinates.placeLabel(left + i, board.size()));
        }
        svg.uprightText(14, side / 2, 18, axisName(down));
        svg.text(LEFT + side / 2, side + 44, 18, Anchor.MIDDLE, Ink.fill(Ink.GREY), axisName(across));
        svg.place(shades.key("h", side), LEFT + side + 14, 0);
        return page.captioned(
                svg.panel(width, side + 58),
                "h as two queens of the last board move and the others stay. They are the last two that"
                        + " the run moved, if it moved two."
                        + (places < board.size() ? " Only the " + places + " places nearest to each are shown." : ""));
    }

    private String axisName(int queen) {
        return coordinates.by().place() + " of the queen of " + coordinates.line(queen, true, descent.size());
    }

    private static int firstPlace(Board board, int queen, int places) {
        return Math.max(0, Math.min(board.size() - places, board.column(queen) - places / 2));
    }

    private static long[] heights(Board board, int down, int top, int across, int left, int places) {
        long[] heights = new long[places * places];
        int[] columns = board.columns();
        for (int i = 0; i < places; i++) {
            columns[down] = top + i;
            Position position = new Position(Board.of(columns));
            for (int j = 0; j < places; j++) {
                heights[i * places + j] = position.attackingPairsAfter(across, left + j);
            }
        }
        return heights;
    }
}
