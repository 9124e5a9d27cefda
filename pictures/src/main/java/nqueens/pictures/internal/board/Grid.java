package nqueens.pictures.internal.board;

import java.util.Collections;
import java.util.List;
import nqueens.Attacks;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.pictures.internal.canvas.Axis;
import nqueens.pictures.internal.canvas.Coordinates;
import nqueens.pictures.internal.canvas.Ink;
import nqueens.pictures.internal.canvas.Mark;
import nqueens.pictures.internal.canvas.Page;
import nqueens.pictures.internal.canvas.Panel;
import nqueens.pictures.internal.canvas.Svg;
import nqueens.pictures.internal.canvas.Svg.Anchor;
import nqueens.pictures.internal.canvas.Svg.Point;

/** The squares of one board, drawn from the origin. It takes squares as they are held, and turns them to be shown. */
public record Grid(Page page, Coordinates coordinates, Puzzle puzzle, double side) {
    /** Above this size a board has no squares, only dots. */
    static final int LARGEST_CHEQUERED = 128;

    static final double SMALLEST_CROWN = 13;
    private static final double SMALLEST_DOT = 4;
    private static final int MOST_ATTACKS = 300;

    double cell() {
        return side / puzzle.size();
    }

    Point centre(int row, int column) {
        Square shown = coordinates.shown(row, column);
        return new Point((shown.column() + 0.5) * cell(), (shown.row() + 0.5) * cell());
    }

    public void drawSquares(Svg svg) {
        int n = puzzle.size();
        svg.rect(0, 0, side, side, Ink.fill(Ink.LIGHT_SQUARE));
        if (n <= LARGEST_CHEQUERED && cell() >= 3) {
            // Where two stripes cross, the fill rule leaves a gap. So 2n stripes draw all the dark squares.
            StringBuilder stripes = new StringBuilder();
            for (int line = 1; line < n; line += 2) {
                String from = Svg.number(line * cell());
                String to = Svg.number((line + 1) * cell());
                String end = Svg.number(side);
                stripes.append("M0 " + from + "H" + end + "V" + to + "H0ZM" + from + " 0V" + end + "H" + to + "V0Z");
            }
            svg.path(stripes, Ink.fill(Ink.DARK_SQUARE) + " fill-rule=\"evenodd\"");
        }
        if (puzzle.hasClosedSquares()) {
            drawClosedSquares(svg);
        }
        svg.rect(0, 0, side, side, Ink.pen(Ink.GREY, 1));
    }

    private void drawClosedSquares(Svg svg) {
        if (puzzle.size() > LARGEST_CHEQUERED) {
            page.note("Blocked squares are too small to draw.");
            return;
        }
        StringBuilder plain = new StringBuilder();
        String width = Svg.number(cell());
        for (int row = 0; row < puzzle.size(); row++) {
            for (int column = 0; column < puzzle.size(); column++) {
                if (puzzle.isOpen(row, column)) {
                    continue;
                }
                Point at = centre(row, column);
                if (cell() >= SMALLEST_CROWN) {
                    Mark.BLOCKED.draw(svg, at.x(), at.y(), cell());
                } else {
                    plain.append("M" + Svg.number(at.x() - cell() / 2) + " " + Svg.number(at.y() - cell() / 2))
                            .append("h" + width + "v" + width + "h-" + width + "Z");
                }
            }
        }
        if (!plain.isEmpty()) {
            svg.path(plain, Ink.fill(Ink.CLOSED));
        }
        page.explain(Mark.BLOCKED);
    }

    /** With all the fixed queens. */
    void drawQueens(Svg svg, List<Square> queens) {
        drawQueens(svg, queens, List.of());
    }

    void drawQueens(Svg svg, List<Square> queens, List<Square> missing) {
        List<Square> fixed = puzzle.queens();
        for (Square queen : queens) {
            if (Collections.binarySearch(fixed, queen) < 0) {
                draw(markOf(false), svg, queen);
            }
        }
        for (Square queen : fixed) {
            boolean isMissing = Collections.binarySearch(missing, queen) >= 0;
            draw(isMissing ? Mark.MISSING_QUEEN : markOf(true), svg, queen);
        }
    }

    /** The queens that a search has placed, and the fixed ones that it has not reached yet. */
    public void drawPlaced(Svg svg, List<Square> queens) {
        for (Square queen : queens) {
            draw(markOf(Collections.binarySearch(puzzle.queens(), queen) >= 0), svg, queen);
        }
        puzzle.queens().stream()
                .filter(fixed -> !queens.contains(fixed))
                .forEach(fixed -> draw(Mark.WAITING_QUEEN, svg, fixed));
    }

    private Mark markOf(boolean isFixed) {
        if (cell() >= SMALLEST_CROWN) {
            return isFixed ? Mark.FIXED_QUEEN : Mark.QUEEN;
        }
        return isFixed ? Mark.FIXED_DOT : Mark.DOT;
    }

    public void draw(Mark mark, Svg svg, Square square) {
        Point at = centre(square.row(), square.column());
        page.draw(mark, svg, at.x(), at.y(), Math.max(Math.min(SMALLEST_DOT, side / 40), cell()));
    }

    void drawAttacks(Svg svg, List<Square> queens) {
        List<Attacks.Pair> pairs = Attacks.pairs(puzzle.size(), queens, MOST_ATTACKS + 1);
        if (pairs.size() > MOST_ATTACKS) {
            page.note("Only the first " + MOST_ATTACKS + " attacking pairs of a board have lines.");
        }
        for (Attacks.Pair pair : pairs.subList(0, Math.min(MOST_ATTACKS, pairs.size()))) {
            svg.line(
                    centre(pair.first().row(), pair.first().column()),
                    centre(pair.second().row(), pair.second().column()),
                    Ink.stroke(Ink.RED, Math.max(1, Math.min(5, cell() / 13))));
            page.explain(Mark.ATTACK);
        }
    }

    public void drawMove(Svg svg, int row, int from, int to) {
        Point tail = centre(row, from);
        Point queen = centre(row, to);
        double length = Math.hypot(queen.x() - tail.x(), queen.y() - tail.y());
        double dx = (queen.x() - tail.x()) / length;
        double dy = (queen.y() - tail.y()) / length;
        double head = Math.max(5, 0.4 * cell());
        Point tip = new Point(queen.x() - 0.3 * cell() * dx, queen.y() - 0.3 * cell() * dy);
        Point neck = new Point(tip.x() - head * dx, tip.y() - head * dy);
        svg.line(tail, neck, Ink.stroke(Ink.BLUE, 0.4 * head));
        svg.polygon(
                List.of(
                        tip,
                        new Point(neck.x() + 0.7 * head * dy, neck.y() - 0.7 * head * dx),
                        new Point(neck.x() - 0.7 * head * dy, neck.y() + 0.7 * head * dx)),
                Ink.fill(Ink.BLUE));
        page.explain(Mark.ARROW);
    }

    /** What was drawn on this grid, with the labels of its rows to the left and of its columns below. */
    public Panel withCoordinates(Svg drawn) {
        double size = 18;
        double widest =
                Ink.textWidth(coordinates.rowLabel(coordinates.chess() ? 0 : puzzle.size() - 1, puzzle.size()), size);
        Svg svg = new Svg();
        svg.place(drawn.panel(side, side), widest + 10, 0);
        int n = puzzle.size();
        int first = coordinates.chess() ? 0 : coordinates.base();
        Axis axis = new Axis(first, (long) n + first, side);
        for (long tick : axis.ticks(widest + 14)) {
            int line = (int) (tick - first);
            if (line < n) {
                // Chess counts its ranks from the bottom.
                int row = coordinates.chess() ? n - 1 - line : line;
                String grey = Ink.fill(Ink.GREY);
                svg.text(widest + 2, (row + 0.5) * cell(), size, Anchor.END, grey, coordinates.rowLabel(row, n));
                svg.text(
                        widest + 10 + (line + 0.5) * cell(),
                        side + size,
                        size,
                        Anchor.MIDDLE,
                        grey,
                        coordinates.columnLabel(line));
            }
        }
        return svg.panel(widest + 10 + side, side + 1.7 * size);
    }
}
