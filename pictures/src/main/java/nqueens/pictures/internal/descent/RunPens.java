package nqueens.pictures.internal.descent;

import java.util.Optional;
import nqueens.pictures.internal.canvas.Ink;
import nqueens.pictures.internal.canvas.Mark;
import nqueens.pictures.internal.canvas.Page;

/** How a run is drawn, on the curve and on the surface alike. */
final class RunPens {
    private RunPens() {}

    /** The line to a frame from the one before. */
    static String between(Page page, Frame.Stretch stretch, boolean jumps, double weight) {
        if (jumps) {
            return Ink.stroke(Ink.PURPLE, 2.5 * weight) + Ink.DASHED;
        }
        page.explain(stretch.allSideways() ? Mark.SIDEWAYS : Mark.MOVE);
        return stretch.allSideways() ? Ink.stroke(Ink.ORANGE, 8 * weight) : Ink.stroke(Ink.BLACK, 3 * weight);
    }

    static Optional<Mark> ending(Frame frame) {
        if (frame.h() == 0) {
            return Optional.of(Mark.SOLUTION);
        }
        return Frame.isLocalMinimum(frame.board()) ? Optional.of(Mark.MINIMUM) : Optional.empty();
    }
}
