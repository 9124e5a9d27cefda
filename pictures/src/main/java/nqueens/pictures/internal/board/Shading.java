package nqueens.pictures.internal.board;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.pictures.internal.canvas.Ink;
import nqueens.pictures.internal.canvas.Mark;
import nqueens.pictures.internal.canvas.Svg;
import nqueens.search.Reason;

/**
 * The squares of an unfinished board that can take no queen, as held.
 *
 * @param attacked those that a queen closes
 * @param ruledOut those that inference closed
 * @param ranOut the lines that need a queen, and have no square
 */
public record Shading(Set<Square> attacked, Set<Square> ruledOut, List<Reason.RanOut> ranOut) {
    public static final Shading NONE = new Shading(Set.of(), Set.of(), List.of());

    /** Under any queens. A board with all its queens has no open square to show, so it gets no shading. */
    public static Shading under(List<Square> queens, Puzzle puzzle) {
        int n = puzzle.size();
        if (queens.size() >= n || n > Grid.LARGEST_CHEQUERED) {
            return NONE;
        }
        Set<Square> attacked = attackedBy(queens, puzzle);
        List<Reason.RanOut> ranOut = IntStream.range(0, n)
                .filter(row -> queens.stream().noneMatch(queen -> queen.row() == row))
                .filter(row -> IntStream.range(0, n)
                        .allMatch(column -> !puzzle.isOpen(row, column) || attacked.contains(new Square(row, column))))
                .mapToObj(Reason.RanOut::row)
                .toList();
        return new Shading(attacked, Set.of(), ranOut);
    }

    public static Set<Square> attackedBy(List<Square> queens, Puzzle puzzle) {
        Set<Square> attacked = new TreeSet<>();
        for (Square queen : queens) {
            for (int i = 0; i < puzzle.size(); i++) {
                attacked.add(new Square(queen.row(), i));
                for (int slope = -1; slope <= 1; slope++) {
                    attacked.add(new Square(i, queen.column() + slope * (i - queen.row())));
                }
            }
        }
        attacked.removeIf(square -> square.column() < 0
                || square.column() >= puzzle.size()
                || !puzzle.isOpen(square.row(), square.column()));
        return attacked;
    }

    public boolean isOnLineThatRanOut(Square square) {
        return ranOut.stream().anyMatch(line -> line.line() == (line.isRow() ? square.row() : square.column()));
    }

    public void draw(Grid grid, Svg svg) {
        fill(attacked, Mark.ATTACKED, grid, svg);
        if (grid.cell() >= Grid.SMALLEST_CROWN) {
            ruledOut.forEach(square -> grid.draw(Mark.RULED_OUT, svg, square));
        } else {
            fill(ruledOut, Mark.RULED_OUT_SMALL, grid, svg);
        }
        int last = grid.puzzle().size() - 1;
        for (Reason.RanOut line : ranOut) {
            int at = line.line();
            Svg.Point first = line.isRow() ? grid.centre(at, 0) : grid.centre(0, at);
            Svg.Point end = line.isRow() ? grid.centre(at, last) : grid.centre(last, at);
            double cell = grid.cell();
            svg.rect(
                    first.x() - cell / 2,
                    first.y() - cell / 2,
                    end.x() - first.x() + cell,
                    end.y() - first.y() + cell,
                    Ink.pen(Ink.DARK_RED, Math.max(2.5, Math.min(6, cell / 8))));
            grid.page().explain(Mark.RAN_OUT);
        }
    }

    /** One path in units of a square, with a rectangle for each run of squares, keeps a large tree's file small. */
    private static void fill(Set<Square> squares, Mark mark, Grid grid, Svg svg) {
        TreeSet<Square> shown = new TreeSet<>();
        squares.forEach(square -> shown.add(grid.coordinates().by().turn(square)));
        StringBuilder path = new StringBuilder();
        while (!shown.isEmpty()) {
            Square first = shown.first();
            int length = 0;
            while (shown.remove(new Square(first.row(), first.column() + length))) {
                length++;
            }
            path.append("M" + first.column() + " " + first.row() + "h" + length + "v1h-" + length + "z");
        }
        if (!path.isEmpty()) {
            svg.shape(path.toString(), 0, 0, 100 * grid.cell(), mark.style);
            grid.page().explain(mark);
        }
    }
}
