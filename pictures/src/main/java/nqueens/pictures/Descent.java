package nqueens.pictures;

import java.util.List;
import java.util.stream.IntStream;
import nqueens.BadInputException;
import nqueens.search.Beam;
import nqueens.search.ExhaustiveSearch;
import nqueens.search.Genetic;
import nqueens.search.Request;
import nqueens.search.Result;
import nqueens.search.Search;

/** The run of a local search that moves one board, in bounded memory: a long run keeps evenly spaced boards. */
public final class Descent {
    /** The largest board. */
    public static final int MAX_SIZE = 10_000;

    private final int n;
    private final FrameRecorder recorded;
    private final Result result;

    /** A way to look at a descent. */
    public enum View {
        /** h against the step, over a filmstrip of the boards. */
        PATH,
        /** The {@link Landscape} in three dimensions, with the run drawn on it. */
        SURFACE,
        /** A heat map of h as two queens of the last board move. */
        SLICE
    }

    private Descent(int n, FrameRecorder recorded, Result result) {
        this.n = n;
        this.recorded = recorded;
        this.result = result;
    }

    /** Runs a search that {@link #suits}. */
    public static Descent of(Search search, Request request) {
        if (!suits(search)) {
            throw new BadInputException(search.name() + " does not move one board, so it has no descent; use"
                    + " hill-climbing, gradient-descent, first-choice, stochastic, annealing or min-conflicts");
        }
        int n = request.puzzle().size();
        BadInputException.requireSize(n, MAX_SIZE, "a descent");
        FrameRecorder recorder = new FrameRecorder(n);
        Result result = search.solve(request.withObserver(recorder));
        recorder.finish();
        return new Descent(n, recorder, result);
    }

    /** Whether a search moves one board, and so has a descent. */
    public static boolean suits(Search search) {
        return search.takesStart()
                && !(search instanceof ExhaustiveSearch || search instanceof Beam || search instanceof Genetic);
    }

    /** How the search ended. */
    public Result result() {
        return result;
    }

    /** The heights around the run; it has no rows if the search never began. */
    public Landscape landscape() {
        return new Landscape(spaced(Landscape.MOST_ROWS));
    }

    int size() {
        return n;
    }

    List<Frame> frames() {
        return recorded.frames;
    }

    /** How many boards the run visited. */
    long visited() {
        return recorded.visited;
    }

    /** The two queens that moved last, or the first on the board. */
    int[] lastMovers() {
        return new int[] {recorded.lastMover, recorded.moverBefore};
    }

    /** At most so many frames, evenly spaced, with the first and the last. */
    List<Frame> spaced(int most) {
        List<Frame> frames = frames();
        int count = Math.min(most, frames.size());
        return IntStream.range(0, count)
                .mapToObj(i -> frames.get(i * (frames.size() - 1) / Math.max(1, count - 1)))
                .toList();
    }

    /** What to say of a view that shows only so many boards. */
    String thinning(int shown) {
        return shown >= visited()
                ? ""
                : " Thinned to " + Captions.number(shown) + " of the run's " + Captions.counted(visited(), "board")
                        + ".";
    }
}
