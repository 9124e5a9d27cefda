package nqueens.notation.internal;

import java.util.Comparator;
import java.util.List;
import nqueens.Remark;
import nqueens.notation.internal.forms.Found;
import nqueens.notation.internal.forms.Found.Sense;
import nqueens.notation.internal.forms.Hints.Purpose;
import nqueens.notation.internal.text.Misfit;

/**
 * Chooses among the readings of one stretch of text: the one that makes most sense wins, with a note that names its
 * rival, and a tie is refused.
 */
final class Chooser {
    private Chooser() {}

    static Found choose(List<Found> readings, Purpose purpose, long line) {
        // A puzzle makes no more sense for being solved already.
        Comparator<Found> bestFirst = Comparator.<Found, Sense>comparing(found ->
                        purpose == Purpose.PUZZLE && found.sense() == Sense.SOLUTION ? Sense.PEACEFUL : found.sense())
                .reversed()
                .thenComparing(found -> found.isUnusual);
        List<Found> ranked = readings.stream().sorted(bestFirst).toList();
        Found best = ranked.get(0);
        if (best.doubt != null) {
            throw best.doubt;
        }
        Found rival = ranked.stream()
                .skip(1)
                .filter(other -> !other.shown().equals(best.shown()))
                .findFirst()
                .orElse(null);
        if (rival != null && bestFirst.compare(best, rival) == 0) {
            throw rival.doubt != null
                    ? rival.doubt
                    : Misfit.ambiguous(
                            line,
                            "this may be " + best.description + " (",
                            best.advice,
                            ") or " + rival.description + " (",
                            rival.advice,
                            "); say which");
        }
        if (rival != null && rival.doubt == null && (best.isUnusual || rival.sense() != Sense.NONE)) {
            best.guessed("read it as " + best.description + "; ", rival.advice, " reads it as " + rival.description);
        }
        // "No solution" must never rest on a guess.
        Remark.Advice otherwise =
                best.otherMeaning != null || rival == null || rival.doubt != null ? best.otherMeaning : rival.advice;
        if (purpose == Purpose.PUZZLE
                && otherwise != null
                && best.held().clash().isPresent()) {
            throw Misfit.ambiguous(
                    line,
                    "as " + best.description
                            + ", this has fixed queens that attack each other; if it means something else, use ",
                    otherwise,
                    "; if not, use ",
                    best.advice);
        }
        return best;
    }
}
