package nqueens.search;

import static nqueens.search.Step.NONE;

import java.util.function.Consumer;
import java.util.function.Predicate;
import nqueens.Board;
import nqueens.Outcome;
import nqueens.Puzzle;
import nqueens.internal.Candidates;
import nqueens.search.Step.Kind;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link Search}: what the algorithm reads (the puzzle, random numbers) and what it reports (its steps).
 *
 * <p>Any reporting method may end the run, at a limit, an interrupt or the last solution wanted, by throwing an
 * exception that {@link Search#solve} catches. Let it pass.
 */
public final class Run {
    /** The clock and the interrupt flag are read once in this much work. */
    private static final int WORK_BETWEEN_POLLS = 1 << 14;
    /** Up to this size, backtracking first settles whether a local search has anything to find. */
    private static final int TINY = 3;

    private final Request request;
    private final @Nullable Consumer<Step> observer;
    private final SeededRandom random;
    private final Result.Statistics statistics = new Result.Statistics();
    private final long began = System.nanoTime();
    private final boolean wantsAll;
    private final Predicate<Board> wantsMore;
    private long workUntilPoll;
    private boolean started;
    private @Nullable Position position;
    private @Nullable Board board;

    /** Unwinds the algorithm. It has no stack trace, so it costs next to nothing. */
    private static final class End extends RuntimeException {
        private static final long serialVersionUID = 1;
        final Outcome outcome;

        End(Outcome outcome) {
            super(null, null, false, false);
            this.outcome = outcome;
        }
    }

    private Run(Search search, Request request, boolean wantsAll, Predicate<Board> wantsMore) {
        request.requireFit(search);
        this.request = request;
        this.wantsAll = wantsAll;
        this.wantsMore = wantsMore;
        observer = request.observer;
        random = new SeededRandom(request.seed);
    }

    static Result solve(Search search, Request request) {
        Run run = new Run(search, request, false, solution -> false);
        if (!(search instanceof ExhaustiveSearch) && request.puzzle.size() <= TINY) {
            Result proof = new Backtracking().solve(Request.of(request.puzzle));
            if (proof.outcome() == Outcome.NO_SOLUTION) {
                run.begin();
                return run.result(search, Outcome.NO_SOLUTION);
            }
        }
        return run.complete(search);
    }

    static Result enumerate(ExhaustiveSearch search, Request request, Predicate<Board> wantsMore) {
        return new Run(search, request, true, wantsMore).complete(search);
    }

    private Result complete(Search search) {
        try {
            if (Candidates.isContradictory(request.puzzle)) {
                begin();
                return result(search, Outcome.NO_SOLUTION);
            }
            search.search(this);
            if (position != null && position.attackingPairs() == 0) {
                found(position.board());
            }
            begin();
            Outcome unsolved = search instanceof ExhaustiveSearch ? Outcome.NO_SOLUTION : Outcome.STUCK;
            return result(search, statistics.solutions > 0 ? Outcome.SOLVED : unsolved);
        } catch (End end) {
            begin();
            return result(search, end.outcome);
        }
    }

    private Result result(Search search, Outcome outcome) {
        Board last = board == null && position != null ? position.board() : board;
        long h = board == null && position != null ? position.attackingPairs() : 0;
        return new Result(search, outcome, last, h, request.seed, statistics, System.nanoTime() - began);
    }

    public int size() {
        return request.puzzle.size();
    }

    public Puzzle puzzle() {
        return request.puzzle;
    }

    /** The only source of chance that keeps a run repeatable. */
    public SeededRandom random() {
        return random;
    }

    public long steps() {
        return statistics.steps;
    }

    public long restarts() {
        return statistics.restarts;
    }

    /** Begins a local search: at the request's start board, or else at a random one. */
    public Position start() {
        return startAt(request.start == null ? randomColumns() : request.start.columns());
    }

    /** Begins again at a random board. */
    public Position restart() {
        return startAt(randomColumns());
    }

    /** Climbs from the start, and then from up to {@code restarts} random boards, until a climb ends at h = 0. */
    public void climbWithRestarts(long restarts, Consumer<Position> climb) {
        climb.accept(start());
        while (position != null && position.attackingPairs() > 0 && restarts() < restarts) {
            climb.accept(restart());
        }
    }

    /** One step: moves a queen of the position that {@link #start} or {@link #restart} last gave. */
    public void move(int row, int column) {
        if (position == null) {
            throw new IllegalStateException("call start() before move()");
        }
        countStep();
        int from = position.column(row);
        long before = position.attackingPairs();
        position.move(row, column);
        long change = position.attackingPairs() - before;
        statistics.sidewaysMoves += change == 0 ? 1 : 0;
        tell(Kind.MOVE, row, from, column, position.attackingPairs(), change);
    }

    /** One step: puts a queen on an empty row, where no queen attacks it. */
    public void place(int row, int column) {
        begin();
        countStep();
        tell(Kind.PLACE, row, NONE, column, 0, 0);
    }

    /** Takes a placed queen back. */
    public void lift(int row, int column) {
        statistics.backtracks++;
        tell(Kind.LIFT, row, column, NONE, 0, 0);
    }

    /** One step: tries a whole board. */
    public void tried(int[] columns) {
        countStep();
        statistics.evaluations++;
        if (observer != null) {
            tell(started ? Kind.TRY : Kind.START, Board.of(columns));
        }
    }

    /** Counts boards or squares whose worth was computed. Call it within a long step, so that the run can end. */
    public void evaluated(long count) {
        statistics.evaluations += count;
        work(count);
    }

    /** Reports a solution, which is checked. This returns only if more solutions are wanted. */
    public void found(int[] columns) {
        found(Board.of(columns));
    }

    void found(Board solution) {
        if (!request.puzzle.isSolvedBy(solution)) {
            throw new IllegalStateException("a search reported a board that is no solution");
        }
        statistics.solutions++;
        if (!wantsAll) {
            board = solution;
        }
        if (!wantsMore.test(solution)) {
            throw new End(Outcome.SOLVED);
        }
    }

    boolean wantsAll() {
        return wantsAll;
    }

    Request request() {
        return request;
    }

    /** Each row's queen on a uniformly random column. */
    int[] randomColumns() {
        int[] columns = new int[size()];
        for (int row = 0; row < columns.length; row++) {
            columns[row] = random.nextInt(columns.length);
        }
        return columns;
    }

    /** Begins, or begins again, at these columns, which the position keeps. */
    Position startAt(int[] columns) {
        boolean again = position != null;
        if (again) {
            work(columns.length);
            statistics.restarts++;
        }
        position = null; // so that the old one can be collected to make room
        position = new Position(columns);
        statistics.evaluations++;
        if (observer != null) {
            tell(again ? Kind.RESTART : Kind.START, position.board());
        }
        return position;
    }

    /** One step: a population is replaced, and this is the best of the new one. */
    void generation(Position best) {
        countStep();
        position = best;
        if (observer != null) {
            tell(Kind.GENERATION, best.board());
        }
    }

    /** A step for each of these rows, as {@link #place}, at no cost for each while nobody watches. */
    void placeAll(int[] columns, int fromRow, int toRow) {
        if (observer == null && request.maxSteps - statistics.steps >= toRow - fromRow) {
            statistics.steps += toRow - fromRow;
            return;
        }
        for (int row = fromRow; row < toRow; row++) {
            place(row, columns[row]);
        }
    }

    /** One step: moves a placed queen to another square on which no queen attacks it. */
    void shift(int row, int from, int to) {
        countStep();
        tell(Kind.MOVE, row, from, to, 0, 0);
    }

    /** Begins again with an empty board. */
    void restartEmpty() {
        statistics.restarts++;
        tell(Kind.RESTART, NONE, NONE, NONE, 0, 0);
    }

    /** Lets the run end during work that is no step and no evaluation. */
    void work(long amount) {
        workUntilPoll -= amount;
        if (workUntilPoll < 0) {
            workUntilPoll = WORK_BETWEEN_POLLS;
            if (Thread.currentThread().isInterrupted()) {
                throw new End(Outcome.CANCELLED);
            }
            if (request.nanos != Long.MAX_VALUE && System.nanoTime() - began >= request.nanos) {
                throw new End(Outcome.TIME_LIMIT);
            }
        }
    }

    private void countStep() {
        if (statistics.steps >= request.maxSteps) {
            throw new End(Outcome.STEP_LIMIT);
        }
        work(observer == null ? 1 : WORK_BETWEEN_POLLS); // an observer may be slow
        statistics.steps++;
    }

    /** Every trace opens with a start, if only of the empty board. */
    private void begin() {
        if (!started) {
            tell(Kind.START, NONE, NONE, NONE, 0, 0);
        }
    }

    private void tell(Kind kind, int row, int from, int to, long attackingPairs, long change) {
        started = true;
        if (observer != null) {
            observer.accept(new Step(kind, statistics.steps, row, from, to, attackingPairs, change, null));
        }
    }

    private void tell(Kind kind, Board whole) {
        started = true;
        if (observer != null) {
            observer.accept(new Step(kind, statistics.steps, NONE, NONE, NONE, whole.attackingPairs(), 0, whole));
        }
    }
}
