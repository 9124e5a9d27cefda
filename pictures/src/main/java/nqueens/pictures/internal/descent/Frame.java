package nqueens.pictures.internal.descent;

import java.util.List;
import nqueens.Board;
import nqueens.pictures.internal.canvas.Captions;
import nqueens.search.Position;
import nqueens.search.Reason;
import nqueens.search.Step;

/**
 * A board of a descent, and what happened since the frame before it.
 *
 * @param index its place among all the boards of the run, from 0
 * @param step the step that made the board
 */
public record Frame(long index, Step step, Board board, Stretch stretch) {
    /**
     * What a run of consecutive boards held.
     *
     * @param lowestMinimum the least h at which a climb ended in a local minimum, or {@link #NO_MINIMUM}
     */
    public record Stretch(long low, long high, boolean restarted, boolean allSideways, long lowestMinimum) {
        static final long NO_MINIMUM = Long.MAX_VALUE;
        static final Stretch EMPTY = new Stretch(Long.MAX_VALUE, 0, false, true, NO_MINIMUM);

        Stretch then(Stretch next) {
            return new Stretch(
                    Math.min(low, next.low),
                    Math.max(high, next.high),
                    restarted || next.restarted,
                    allSideways && next.allSideways,
                    Math.min(lowestMinimum, next.lowestMinimum));
        }
    }

    long h() {
        return step.attackingPairs();
    }

    boolean isMove() {
        return step.kind() == Step.Kind.MOVE;
    }

    /** Of a frame of a population. */
    Reason.Generation generation() {
        return step.reason(Reason.Generation.class)
                .orElseGet(() -> new Reason.Generation(1, h(), (double) h(), h(), List.of(board)));
    }

    String name() {
        return switch (step.kind()) {
            case START -> "start";
            case RESTART -> "restart";
            case GENERATION -> "generation " + Captions.number(step.number());
            default -> "step " + Captions.number(step.number());
        };
    }

    /** Whether a board has attacks, and no successor with fewer. */
    static boolean isLocalMinimum(Board board) {
        Position position = new Position(board);
        for (int row = 0; row < board.size(); row++) {
            for (int column = 0; position.conflicts(row) > 0 && column < board.size(); column++) {
                if (position.conflicts(row, column) < position.conflicts(row)) {
                    return false;
                }
            }
        }
        return position.attackingPairs() > 0;
    }
}
