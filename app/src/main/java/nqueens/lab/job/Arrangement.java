package nqueens.lab.job;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.Attacks;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.lab.request.Quotas;
import nqueens.lab.request.Refusal;
import nqueens.lab.request.RequestFields;
import nqueens.notation.BoardReader;
import nqueens.notation.BoardWriter;
import nqueens.notation.Notation;
import nqueens.notation.Orientation;
import nqueens.notation.Reading;
import nqueens.present.Json;
import nqueens.present.SuccessorTable;
import nqueens.typed.Typed;

/**
 * What stands on the page's board. Squares are as shown, and travel as {@code row.column}, separated by underscores.
 *
 * @param queens all of them, fixed or not, in reading order
 */
public record Arrangement(Orientation by, List<Square> queens, Puzzle puzzle) {
    public static Arrangement of(RequestFields form) {
        Puzzle empty = Puzzle.of(form.size(Quotas.SIZE));
        Orientation by = form.choice("by", "rows", "columns").equals("rows") ? Orientation.ROWS : Orientation.COLUMNS;
        List<Square> fixed = squares(form, "fixed", empty);
        return new Arrangement(
                by,
                empty.withQueens(squares(form, "queens", empty))
                        .withQueens(fixed)
                        .queens(),
                empty.withQueens(fixed).withBlocked(squares(form, "blocked", empty)));
    }

    /** Takes pasted text. The queens of an unfinished board are a puzzle's, so they are fixed. */
    public static Json.Fields read(RequestFields form) {
        Reading reading = readText(form);
        Orientation by = reading.by();
        Puzzle closed = by == Orientation.ROWS
                ? reading.closedSquares()
                : reading.closedSquares().transposed();
        List<Square> queens = reading.queens().stream().map(by::turn).toList();
        return json -> json.put("n", reading.size())
                .put("by", by)
                .put("queens", queens)
                .put("fixed", reading.isBoard() ? List.of() : queens)
                .put("blocked", closedSquares(closed))
                .put("notation", reading.notation())
                .put("notes", reading.remarks().stream().map(Refusal::words).toList());
    }

    /**
     * The size in the form serves only a text that lacks its own. A grid with no Q but one X in each row is read as a
     * board.
     */
    private static Reading readText(RequestFields form) {
        Long n = Typed.whole(form.text("n", ""));
        BoardReader reader = n == null || n < 1 || n > Quotas.SIZE
                ? new BoardReader()
                : new BoardReader().sizeIfUnknown(n.intValue());
        try {
            Reading board = form.reading("text", reader.forBoards());
            return board.isBoard() ? board : form.reading("text", reader);
        } catch (Refusal noBoard) {
            return form.reading("text", reader);
        }
    }

    static List<Square> closedSquares(Puzzle puzzle) {
        int n = puzzle.size();
        return puzzle.closedAmong(IntStream.range(0, n * n)
                .mapToObj(i -> new Square(i / n, i % n))
                .toList());
    }

    private static List<Square> squares(RequestFields form, String name, Puzzle empty) {
        if (!form.has(name)) {
            return List.of();
        }
        return form.read(
                name,
                text -> empty.withQueens(Stream.of(text.strip().split("_", -1))
                                .map(Arrangement::square)
                                .toList())
                        .queens());
    }

    private static Square square(String text) {
        if (!text.matches("\\d{1,4}\\.\\d{1,4}")) {
            throw new BadInputException("'" + text + "' is no square; expected row.column, such as 0.3");
        }
        String[] parts = text.split("\\.", 2);
        return new Square(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
    }

    /** The board, as held, if each line has one queen. */
    Optional<Board> board() {
        List<Square> held = heldQueens();
        boolean isBoard = held.size() == puzzle.size()
                && IntStream.range(0, held.size()).allMatch(row -> held.get(row).row() == row);
        return isBoard
                ? Optional.of(Board.adopt(held.stream().mapToInt(Square::column).toArray()))
                : Optional.empty();
    }

    List<Square> heldQueens() {
        return queens.stream().map(by::turn).sorted().toList();
    }

    Puzzle heldPuzzle() {
        return by == Orientation.ROWS ? puzzle : puzzle.transposed();
    }

    public void describe(Json json) throws IOException {
        Board board = board().orElse(null);
        long h = Attacks.count(puzzle.size(), queens);
        String text = board != null
                ? new BoardWriter(by, 0).text(board, Notation.LIST)
                : ShellCommand.text(Puzzle.of(puzzle.size()).withQueens(queens));
        String puzzleText = ShellCommand.text(puzzle);
        ShellCommand command = new ShellCommand()
                .add("check", text)
                .addIf(board != null, "--successors")
                .addIf(!puzzle.isPlain(), "--puzzle", puzzleText);
        json.put("attackingPairs", h)
                .put(
                        "solution",
                        board != null && h == 0 && puzzle.closedAmong(queens).isEmpty())
                .put("successors", board == null ? null : new SuccessorTable(board, heldPuzzle(), by).rows)
                .put("board", board == null ? null : text)
                .put("puzzle", puzzleText)
                .put("unfinished", queens.size() < puzzle.size() ? ShellCommand.text(puzzle.withQueens(queens)) : null)
                .put("command", command);
    }
}
