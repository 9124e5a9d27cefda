package nqueens.pictures.internal.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.pictures.internal.canvas.Coordinates;
import nqueens.pictures.internal.canvas.Ink;
import nqueens.pictures.internal.canvas.Mark;
import nqueens.pictures.internal.canvas.Page;
import nqueens.pictures.internal.canvas.Panel;
import nqueens.pictures.internal.canvas.Svg;
import nqueens.search.Reason;
import org.jspecify.annotations.Nullable;

/** Small boards with a line or two of words under each, in rows. */
public record Filmstrip(Page page, Coordinates coordinates, Puzzle puzzle) {
    public static final double WIDTH = 1400;
    private static final double GAP = 16;

    /** At most so many items, evenly spaced, with the first and the last. */
    public static <T> List<T> spaced(List<T> items, int most) {
        int count = Math.min(most, items.size());
        return IntStream.range(0, count)
                .mapToObj(i -> items.get(i * (items.size() - 1) / Math.max(1, count - 1)))
                .toList();
    }

    /** The side of each board, if so many are to fill a row. */
    public static double side(int across) {
        return (WIDTH + GAP) / across - GAP;
    }

    public static Panel rows(List<Panel> boards, int across) {
        List<Panel> rows = new ArrayList<>();
        for (int from = 0; from < boards.size(); from += across) {
            rows.add(Panel.row(GAP, boards.subList(from, Math.min(boards.size(), from + across))));
        }
        return Panel.column(GAP, rows);
    }

    /** A board with its attacks, its name and its h. {@code marks} go under the queens. */
    public Panel board(Board board, String name, double side, BiConsumer<Grid, Svg> marks) {
        Grid grid = new Grid(page, coordinates, puzzle, side);
        Svg svg = new Svg();
        grid.drawSquares(svg);
        grid.drawAttacks(svg, board.queens());
        marks.accept(grid, svg);
        List<Square> queens = board.queens();
        int stride = 1 + queens.size() / (int) (2 * side);
        if (stride > 1) {
            page.note("A small board shows one queen in " + stride + ".");
        }
        grid.drawQueens(
                svg, queens.stream().filter(queen -> queen.row() % stride == 0).toList());
        svg.text(side / 2, side + 16, 17, Svg.Anchor.MIDDLE, Ink.fill(Ink.GREY), name);
        svg.text(
                side / 2,
                side + 38,
                19,
                Svg.Anchor.MIDDLE,
                Ink.fill(Ink.BLACK) + Ink.BOLD,
                "h = " + board.attackingPairs());
        return svg.panel(side, side + 50);
    }

    /** Every board of a path, with the move that made it. */
    public Panel path(List<Board> path) {
        int across = path.size() <= 6 ? Math.max(4, path.size()) : Math.min(8, (path.size() + 1) / 2);
        List<Panel> boards = new ArrayList<>(List.of(board(path.get(0), "start", side(across), (grid, svg) -> {})));
        for (int move = 1; move < path.size(); move++) {
            Board before = path.get(move - 1);
            Board after = path.get(move);
            int row = Arrays.mismatch(before.columns(), after.columns());
            Square from = new Square(row, before.column(row));
            String name = coordinates.chess()
                    ? move + ": " + coordinates.square(from, puzzle.size()) + " to "
                            + coordinates.square(after.queens().get(row), puzzle.size())
                    : "move " + move;
            boards.add(board(
                    after,
                    name,
                    side(across),
                    (grid, svg) -> grid.drawMove(svg, row, from.column(), after.column(row))));
        }
        return rows(boards, across);
    }

    /** A child between its parents, with the rows that each gave marked. */
    public Panel birth(Reason.Birth birth) {
        IntPredicate isMothers = row -> row >= birth.from() && row < birth.to();
        return Panel.row(
                GAP,
                List.of(
                        inherited(birth.mother(), "mother", row -> isMothers.test(row) ? Mark.MOTHERS : null),
                        inherited(birth.father(), "father", row -> takes(birth, row) ? Mark.FATHERS : null),
                        inherited(
                                birth.crossed(),
                                "after crossover",
                                row -> isMothers.test(row) ? Mark.MOTHERS : Mark.FATHERS),
                        board(
                                birth.child(),
                                birth.mutatedRows().isEmpty() ? "with no mutation" : "after mutation",
                                side(6),
                                (grid, svg) -> birth.mutatedRows()
                                        .forEach(row -> grid.drawMove(
                                                svg,
                                                row,
                                                birth.crossed().column(row),
                                                birth.child().column(row))))));
    }

    /** Whether the child took this row's column from its father. */
    private static boolean takes(Reason.Birth birth, int row) {
        return birth.keepsFathersRows()
                ? row < birth.from() || row >= birth.to()
                : IntStream.range(birth.from(), birth.to())
                        .noneMatch(at ->
                                birth.mother().column(at) == birth.father().column(row));
    }

    private Panel inherited(Board board, String name, IntFunction<@Nullable Mark> markOfRow) {
        return board(board, name, side(6), (grid, svg) -> {
            for (Square queen : board.queens()) {
                Mark mark = markOfRow.apply(queen.row());
                if (mark != null) {
                    grid.draw(mark, svg, queen);
                }
            }
        });
    }

    /** Solutions with their coordinates, numbered from 1. */
    public Panel solutions(List<Board> solutions) {
        int across = Math.max(1, Math.min(12, (int) Math.ceil(Math.sqrt(1.3 * solutions.size()))));
        List<Panel> boards = new ArrayList<>();
        for (Board solution : solutions) {
            Grid grid = new Grid(page, coordinates, puzzle, 280);
            Svg svg = new Svg();
            grid.drawSquares(svg);
            grid.drawQueens(svg, solution.queens());
            boards.add(grid.withCoordinates(svg).headed(Integer.toString(boards.size() + 1)));
        }
        return boards.isEmpty() ? new Svg().panel(0, 0) : rows(boards, across);
    }
}
