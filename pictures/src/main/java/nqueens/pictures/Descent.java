package nqueens.pictures;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqueens.BadInputException;
import nqueens.pictures.internal.descent.FrameRecorder;
import nqueens.pictures.internal.descent.RecordedRun;
import nqueens.search.Ability;
import nqueens.search.Algorithm;
import nqueens.search.Algorithms;
import nqueens.search.Request;
import nqueens.search.Result;
import nqueens.search.Search;

/**
 * The run of a local search, in bounded memory: a long run keeps evenly spaced boards. Of a population it keeps the best
 * board, and the best, mean and worst h.
 */
public final class Descent {
    /** The largest board. */
    public static final int MAX_SIZE = 10_000;

    final RecordedRun run;

    /** A way to look at a descent. */
    public enum View {
        /** h and any temperature against the step, over a filmstrip of the boards. A population has only this view. */
        PATH,
        /** The {@link Landscape} in three dimensions, with the run drawn on it. */
        SURFACE,
        /** A heat map of h as two queens of the last board move. */
        SLICE
    }

    private Descent(RecordedRun run) {
        this.run = run;
    }

    /** Runs a search that {@link #suits}, or that holds a population. */
    public static Descent of(Search search, Request request) {
        if (!suits(search) && !Algorithms.can(search, Ability.HOLD_POPULATION)) {
            String local = Stream.of(Ability.MOVE_ONE_BOARD, Ability.HOLD_POPULATION)
                    .flatMap(ability -> Algorithms.thatCan(ability).stream())
                    .map(Algorithm::name)
                    .collect(Collectors.joining(", "));
            throw new BadInputException(
                    search.name() + " is no local search, so it has no descent; use one of " + local);
        }
        int n = request.puzzle().size();
        BadInputException.requireSize(n, MAX_SIZE, "a descent");
        FrameRecorder recorder = new FrameRecorder(n);
        Result result = search.solve(request.withObserver(recorder));
        recorder.finish();
        return new Descent(new RecordedRun(n, recorder, result));
    }

    /** Whether a search moves one board, and so has a descent with every view. */
    public static boolean suits(Search search) {
        return Algorithms.can(search, Ability.MOVE_ONE_BOARD);
    }

    /** How the search ended. */
    public Result result() {
        return run.result();
    }

    /** The heights around the run; it has no rows if the search never began. */
    public Landscape landscape() {
        return new Landscape(run.heights());
    }
}
