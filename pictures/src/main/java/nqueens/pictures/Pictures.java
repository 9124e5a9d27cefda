package nqueens.pictures;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.experiment.Summary;
import nqueens.notation.Orientation;
import nqueens.pictures.Picture.Format;
import nqueens.search.Request;
import nqueens.search.Result;
import org.jspecify.annotations.Nullable;

/**
 * Draws boards, searches and experiments.
 *
 * <pre>{@code
 * new Pictures().board(Board.of(1, 3, 0, 2)).save(Path.of("board.png"));
 * new Pictures().tree(SearchTree.of(new Backtracking(), Request.of(4))).save(Path.of("tree.svg"));
 * }</pre>
 *
 * Immutable: each {@code with} method returns a new one.
 */
public final class Pictures {
    private static final int BOARD_SIDE = 640;

    private final Facing facing;
    private final @Nullable String name;

    /** Boards are shown by rows, with labels from 0. */
    public Pictures() {
        this(new Facing(Orientation.ROWS, 0), null);
    }

    private Pictures(Facing facing, @Nullable String name) {
        this.facing = facing;
        this.name = name;
    }

    /** Shows boards as held by rows or by columns. */
    public Pictures withOrientation(Orientation by) {
        return new Pictures(new Facing(by, facing.base()), name);
    }

    /** Counts labels from 0 or from 1. */
    public Pictures withBase(int base) {
        if (base != 0 && base != 1) {
            throw new BadInputException("--base is " + base + "; expected 0 or 1");
        }
        return new Pictures(new Facing(facing.by(), base), name);
    }

    /** Calls the search this in titles, in place of its own name. */
    public Pictures withName(String name) {
        return new Pictures(facing, name);
    }

    /** A board with its attacks. Above n = 128 it is a scatter plot, and above 5,000 a density plot. */
    public Picture board(Board board) {
        return board(Puzzle.of(board.size()), board.queens());
    }

    /** Any queens, in reading order, among a puzzle's fixed queens and closed squares. */
    public Picture board(Puzzle puzzle, List<Square> queens) {
        return still(() -> {
            Sheet sheet = new Sheet(Captions.board(puzzle), Captions.attacks(puzzle, queens));
            return sheet.around(new BoardPanel(sheet, facing, puzzle).withAttacks(queens, BOARD_SIDE));
        });
    }

    /** A board of up to n = 32, with each successor's h in its square and the best marked. */
    public Picture successors(Board board) {
        BadInputException.requireSize(board.size(), BoardPanel.LARGEST_NUMBERED, "a picture of successors");
        return still(() -> {
            Sheet sheet = new Sheet(
                    "The successors of a board with h = " + board.attackingPairs(),
                    "Each number is h after the queen of its " + facing.by().line() + " moves there");
            return sheet.around(
                    new BoardPanel(sheet, facing, Puzzle.of(board.size())).withSuccessors(board, BOARD_SIDE));
        });
    }

    /** Where a search ended, beside its start if the request gave one. */
    public Picture result(Request request, Result result) {
        return still(() -> {
            Sheet sheet = sheet(request.puzzle(), result);
            BoardPanel boards = new BoardPanel(sheet, facing, request.puzzle());
            Panel end = boards.withAttacks(result.board().map(Board::queens).orElse(List.of()), BOARD_SIDE);
            Board start = request.start().orElse(null);
            if (start == null || result.board().isEmpty()) {
                return sheet.around(end);
            }
            return sheet.around(Panel.row(
                    48,
                    List.of(
                            boards.withAttacks(start.queens(), BOARD_SIDE)
                                    .headed("Start: h = " + start.attackingPairs()),
                            end.headed("End: h = " + result.attackingPairs().orElse(0)))));
        });
    }

    /** A tree of small boards, numbered in visiting order, with the path to each solution in bold. */
    public Picture tree(SearchTree tree) {
        Supplier<Drawing> drawing = () -> {
            Sheet sheet = new Sheet(title(tree.puzzle, tree.result()), Captions.tree(tree));
            return sheet.around(new TreePanel(sheet, facing, tree).draw());
        };
        Picture.Encoder dot = out -> out.write(new TreeDot(facing, tree)
                .text(title(tree.puzzle, tree.result()))
                .getBytes(UTF_8));
        return new Picture(drawing, Map.of(Format.DOT, dot));
    }

    /** Some views of a local search or, given none, all of them on one sheet. */
    public Picture descent(Descent descent, Descent.View... views) {
        Set<Descent.View> wanted = EnumSet.copyOf(List.of(views.length == 0 ? Descent.View.values() : views));
        Puzzle plain = Puzzle.of(descent.size());
        Supplier<Drawing> drawing = () -> {
            Sheet sheet = sheet(plain, descent.result());
            return sheet.around(
                    descent.frames().isEmpty()
                            ? new BoardPanel(sheet, facing, plain).withAttacks(List.of(), BOARD_SIDE)
                            : new DescentPanel(sheet, facing, descent).draw(wanted));
        };
        Picture.Encoder gif = new Animation(() -> sheet(plain, descent.result()), facing, descent)::write;
        return new Picture(drawing, descent.frames().isEmpty() ? Map.of() : Map.of(Format.GIF, gif));
    }

    /**
     * Time and steps against n, and the success rate against the sideways limit, as far as the experiment varied them.
     *
     * @throws MissingFontsException if the system has no fonts
     */
    public Picture chart(List<Summary> summaries, long seed) {
        MissingFontsException.requireFonts();
        return still(() -> {
            Sheet sheet = new Sheet(Captions.experiment(summaries), Captions.trials(summaries) + "; seed " + seed);
            return sheet.around(ChartPanel.draw(Chart.of(summaries, sheet)));
        });
    }

    private Sheet sheet(Puzzle puzzle, Result result) {
        return new Sheet(title(puzzle, result), Captions.run(result));
    }

    private String title(Puzzle puzzle, Result result) {
        return (name != null ? name : result.algorithm()) + ", n = " + Captions.number(puzzle.size());
    }

    private static Picture still(Supplier<Drawing> drawing) {
        return new Picture(drawing, Map.of());
    }
}
