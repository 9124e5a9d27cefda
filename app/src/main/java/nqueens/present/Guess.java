package nqueens.present;

import java.util.List;
import nqueens.BadInputException;
import nqueens.Remark;

/** "No solution" and a count of 0 must never rest on a guess at what a puzzle's text means. */
public final class Guess {
    private Guess() {}

    /** Call it on finding no solution, with the reader's remarks on the puzzle. */
    public static void refuseAny(List<Remark> remarks) {
        for (Remark remark : remarks) {
            if (remark.cause() == Remark.Cause.AMBIGUOUS) {
                String setting = remark.advice().stream()
                        .findFirst()
                        .map(Remark.Advice::setting)
                        .orElse("notation");
                throw new BadInputException(new Remark(
                        Remark.Cause.AMBIGUOUS,
                        "the puzzle has no solution as it was read, but that reading is a guess; settle it with ",
                        new Remark.Advice(setting, "")));
            }
        }
    }
}
