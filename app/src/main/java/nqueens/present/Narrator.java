package nqueens.present;

import nqueens.Board;
import nqueens.notation.BoardWriter;
import nqueens.notation.Notation;
import nqueens.notation.Orientation;
import nqueens.search.Step;
import org.jspecify.annotations.Nullable;

/** Puts each step of one run in words that a student can follow. */
public final class Narrator {
    private static final int LONGEST_BOARD = 30;

    private final Orientation by;
    private final int base;
    private @Nullable Step last;

    public Narrator(Orientation by, int base) {
        this.by = by;
        this.base = base;
    }

    /** The sentence for the next step of the run. */
    public String tell(Step step) {
        String sentence = sentence(step);
        last = step;
        return sentence;
    }

    private String sentence(Step step) {
        String numbered = "step " + step.number() + ": ";
        String queen = "the queen of " + by.line() + " " + (step.row() + base);
        String board = step.board().map(this::show).orElse("an empty board");
        String h = step.board().isPresent() ? ", h = " + step.attackingPairs() : "";
        return switch (step.kind()) {
            case START -> (step.number() > 0 ? numbered + "try " : "start with ") + board + h;
            case RESTART -> stuck() + "restart with " + board + h;
            case TRY -> numbered + "try " + board + h;
            case GENERATION -> numbered + "the best of the new generation is " + board + h;
            case PLACE -> numbered + "place " + queen + " on " + place(step.to());
            case LIFT -> "backtrack: nothing more to try with " + queen + " on " + place(step.from()) + ", so lift it";
            case MOVE ->
                numbered + "move " + queen + " from " + place(step.from()) + " to " + place(step.to()) + effect(step);
        };
    }

    private String stuck() {
        return last == null || last.attackingPairs() == 0 ? "" : "stuck at h = " + last.attackingPairs() + ", so ";
    }

    private static String effect(Step move) {
        long h = move.attackingPairs();
        if (h == 0 && move.change() == 0) {
            return ", to make room"; // among queens that are already at peace
        }
        return move.change() == 0
                ? ": sideways, h = " + h
                : ": " + (move.change() < 0 ? "down" : "up") + " from " + (h - move.change()) + " to h = " + h;
    }

    private String place(int index) {
        return by.place() + " " + (index + base);
    }

    private String show(Board board) {
        if (board.size() > LONGEST_BOARD) {
            return "a board of " + board.size() + " queens";
        }
        BoardWriter writer = new BoardWriter(by, base);
        return writer.text(board, Notation.LIST).substring(writer.listLabel().length())
                + (by == Orientation.COLUMNS ? " by columns" : "");
    }
}
