package nqueens.pictures.internal.descent;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.Board;
import nqueens.search.Position;

/** The heights around a run: for each of some of its boards, a row of lanes with that board in the middle. */
public final class Heights {

    public static final int LANES = 15;

    public static final int MIDDLE = LANES / 2;

    static final int MOST_ROWS = 48;

    private static final int MOST_RANKED = 40_000;

    final List<Frame> frames;
    private final List<List<Spot>> spots;

    /** A row's board with one queen moved. In the middle lane, that queen stays where it is. */
    private record Spot(int queen, int column, long h) {}

    Heights(List<Frame> frames) {
        this.frames = frames;
        spots = frames.stream().map(frame -> lanes(frame.board())).toList();
    }

    public int rows() {
        return frames.size();
    }

    /** The place of a row's board among all that the run visited, from 0: its index in a trace. */
    public long index(int row) {
        return frames.get(row).index();
    }

    public Board board(int row, int lane) {
        Spot spot = spots.get(row).get(lane);
        int[] columns = frames.get(row).board().columns();
        columns[spot.queen] = spot.column;
        return Board.adopt(columns);
    }

    /** The h of the board in that row and lane. */
    public long height(int row, int lane) {
        return spots.get(row).get(lane).h;
    }

    /** How the neighbours were chosen, in words. */
    public String caption() {
        int n = frames.isEmpty() ? 1 : frames.get(0).board().size();
        return "The run is the middle lane. Beside each of its boards lie " + (LANES - 1) + " of its successors"
                + (rankedQueens(n) < n ? " (among those of its " + rankedQueens(n) + " most attacked queens)" : "")
                + ", ranked by h: the best two next to it, then evenly spaced ranks out to the worst two."
                + " Every height is the h of a real board.";
    }

    private static int rankedQueens(int n) {
        return Math.min(n, MOST_RANKED / n);
    }

    private static List<Spot> lanes(Board board) {
        Position position = new Position(board);
        List<Spot> ranked = ranked(position);
        Spot[] lanes = new Spot[LANES];
        Arrays.fill(lanes, new Spot(0, board.column(0), position.attackingPairs()));
        for (int out = 1; out <= MIDDLE && !ranked.isEmpty(); out++) {
            int rank = (out - 1) * (ranked.size() - 2) / (MIDDLE - 1);
            lanes[MIDDLE - out] = ranked.get(rank);
            lanes[MIDDLE + out] = ranked.get(rank + 1);
        }
        return List.of(lanes);
    }

    private static List<Spot> ranked(Position position) {
        int n = position.size();
        return IntStream.range(0, n)
                .boxed()
                .sorted(Comparator.comparingInt(queen -> -position.conflicts(queen)))
                .limit(rankedQueens(n))
                .flatMap(queen -> IntStream.range(0, n)
                        .filter(column -> column != position.column(queen))
                        .mapToObj(column -> new Spot(queen, column, position.attackingPairsAfter(queen, column))))
                .sorted(Comparator.comparingLong(Spot::h))
                .toList();
    }
}
