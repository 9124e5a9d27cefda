package nqueens.pictures.internal.descent;

import java.util.List;
import nqueens.pictures.internal.board.Filmstrip;
import nqueens.pictures.internal.canvas.Captions;
import nqueens.search.Result;

/** The boards that were kept of a local search, and how it ended. */
public record RecordedRun(int size, FrameRecorder recorded, Result result) {
    public Heights heights() {
        return new Heights(spaced(Heights.MOST_ROWS));
    }

    public boolean isOfPopulation() {
        return recorded.ofPopulation;
    }

    public List<Frame> frames() {
        return recorded.frames;
    }

    /** How many boards the run visited. */
    long visited() {
        return recorded.visited;
    }

    /** The two queens that moved last, or the first on the board. */
    public int[] lastMovers() {
        return new int[] {recorded.lastMover, recorded.moverBefore};
    }

    /** At most so many frames, evenly spaced, with the first and the last. */
    List<Frame> spaced(int most) {
        return Filmstrip.spaced(frames(), most);
    }

    /** What to say of a view that shows only so many boards. */
    String thinning(int shown) {
        return shown >= visited()
                ? ""
                : " Thinned to " + Captions.number(shown) + " of the run's "
                        + Captions.counted(visited(), isOfPopulation() ? "population" : "board") + ".";
    }
}
