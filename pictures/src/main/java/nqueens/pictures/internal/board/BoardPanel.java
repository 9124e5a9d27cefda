package nqueens.pictures.internal.board;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.pictures.internal.canvas.Coordinates;
import nqueens.pictures.internal.canvas.Ink;
import nqueens.pictures.internal.canvas.Mark;
import nqueens.pictures.internal.canvas.Page;
import nqueens.pictures.internal.canvas.Panel;
import nqueens.pictures.internal.canvas.Shades;
import nqueens.pictures.internal.canvas.Svg;
import nqueens.search.Position;

/** A full-size board with its coordinates. Its memory is bounded, however many queens it has. */
public record BoardPanel(Page page, Coordinates coordinates, Puzzle puzzle) {
    public static final int LARGEST_NUMBERED = 32;

    private static final int MOST_DOTS = 5000;
    private static final int BINS = 32;
    private static final double SMALLEST_NUMBERED_CELL = 36;

    public Panel withAttacks(List<Square> queens, double side) {
        return with(true, false, queens, side);
    }

    /** With any attacks drawn over it, and if {@code numbered} with each successor's h in its square. */
    public Panel with(boolean attacks, boolean numbered, List<Square> queens, double side) {
        int n = puzzle.size();

        Grid grid = new Grid(
                page,
                coordinates,
                puzzle,
                numbered ? Math.max(side, n * SMALLEST_NUMBERED_CELL) : n > 48 ? 1.5 * side : side);
        if (Math.max(queens.size(), puzzle.queens().size()) > MOST_DOTS) {
            return density(grid, queens.isEmpty() ? puzzle.queens() : queens);
        }
        Svg svg = new Svg();
        grid.drawSquares(svg);
        if (attacks) {
            Shading.under(queens, puzzle).draw(grid, svg);
            grid.drawAttacks(svg, queens);
        }
        if (numbered) {
            drawSuccessors(Board.adopt(queens.stream().mapToInt(Square::column).toArray()), attacks, grid, svg);
        }
        grid.drawQueens(svg, queens, queens.isEmpty() ? List.of() : puzzle.missingFrom(queens));
        return grid.withCoordinates(svg);
    }

    /** A move that makes things worse is not marked, even if it is the best there is. */
    private void drawSuccessors(Board board, boolean overLines, Grid grid, Svg svg) {
        Position position = new Position(board);
        Map<Square, Long> successors = new TreeMap<>();
        for (int row = 0; row < board.size(); row++) {
            for (int column = 0; column < board.size(); column++) {
                if (column != board.column(row) && puzzle.allows(row, column)) {
                    successors.put(new Square(row, column), position.attackingPairsAfter(row, column));
                }
            }
        }
        long best = successors.values().stream().min(Long::compare).orElse(0L);
        successors.forEach((square, h) -> {
            boolean isMarked = h == best && best <= position.attackingPairs();
            Svg.Point at = grid.centre(square.row(), square.column());
            if (isMarked) {
                grid.draw(Mark.BEST, svg, square);
            } else if (overLines) {
                svg.circle(
                        at.x(),
                        at.y(),
                        0.3 * grid.cell(),
                        Ink.fill((square.row() + square.column()) % 2 == 0 ? Ink.LIGHT_SQUARE : Ink.DARK_SQUARE));
            }
            drawNumber(h, Ink.fill(Ink.BLACK) + (isMarked ? Ink.BOLD : ""), square, grid, svg);
        });
    }

    /** In each open square, how many open squares of other lines a queen there would attack. */
    public Panel withCosts(List<Square> queens, double side) {
        int n = puzzle.size();
        Grid grid = new Grid(page, coordinates, puzzle, Math.max(side, n * SMALLEST_NUMBERED_CELL));
        Shading shading = Shading.under(queens, puzzle);
        List<Square> open = IntStream.range(0, queens.size() < n ? n * n : 0)
                .mapToObj(i -> new Square(i / n, i % n))
                .filter(square -> puzzle.isOpen(square.row(), square.column())
                        && !shading.attacked().contains(square))
                .toList();
        Svg svg = new Svg();
        grid.drawSquares(svg);
        shading.draw(grid, svg);
        for (Square square : open) {
            long cost = open.stream()
                    .filter(other -> other.row() != square.row())
                    .filter(other -> other.column() == square.column()
                            || Math.abs(other.column() - square.column()) == Math.abs(other.row() - square.row()))
                    .count();
            drawNumber(cost, Ink.fill(Ink.BLACK), square, grid, svg);
        }
        grid.drawAttacks(svg, queens);
        grid.drawQueens(svg, queens);
        return grid.withCoordinates(svg);
    }

    private static void drawNumber(long number, String style, Square square, Grid grid, Svg svg) {
        Svg.Point at = grid.centre(square.row(), square.column());
        svg.text(at.x(), at.y(), 0.39 * grid.cell(), Svg.Anchor.MIDDLE, style, Long.toString(number));
    }

    private Panel density(Grid grid, List<Square> queens) {
        long[] inBin = new long[BINS * BINS];
        double binsPerLine = (double) BINS / puzzle.size();
        for (int i = 0; i < queens.size(); i++) {
            Square queen = queens.get(i);
            int down = (int) (queen.row() * binsPerLine);
            inBin[down * BINS + (int) (queen.column() * binsPerLine)]++;
        }
        Shades shades = new Shades(
                Arrays.stream(inBin).min().orElse(0), Arrays.stream(inBin).max().orElse(0));
        double cell = grid.side() / BINS;
        Svg svg = new Svg();
        for (int bin = 0; bin < inBin.length; bin++) {
            Square shown = coordinates.shown(bin / BINS, bin % BINS);
            String colour = shades.of(inBin[bin]);
            svg.rect(shown.column() * cell, shown.row() * cell, cell, cell, Ink.fill(colour) + Ink.stroke(colour, 0.5));
        }
        page.note("There are too many queens to draw, so the board is cut into " + BINS + " by " + BINS
                + " cells, each shaded by the queens in it.");
        return Panel.row(20, List.of(grid.withCoordinates(svg), shades.key("queens in a cell", grid.side())));
    }
}
