package nqueens.search;

import static nqueens.search.Step.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.search.Step.Kind;
import nqueens.search.internal.run.Statistics;
import org.jspecify.annotations.Nullable;

/** Makes the {@link Step}s of a run, with their reasons, and hands them over. A run that nobody watches has none. */
final class Reporter {
    private final Consumer<Step> observer;
    private final Statistics statistics;
    private final List<Square> fixed;
    private final @Nullable Domains emptyBoard;

    /** Those given since the last step. */
    private final List<Reason> reasons = new ArrayList<>();

    private final List<Reason.RuledOut> ruledOut = new ArrayList<>();
    private @Nullable Domains domains;
    private boolean started;

    Reporter(Consumer<Step> observer, Statistics statistics, Puzzle puzzle, boolean growsTree) {
        this.observer = observer;
        this.statistics = statistics;
        fixed = puzzle.queens();
        emptyBoard = growsTree && puzzle.size() <= Domains.MAX_SIZE ? new Domains(puzzle) : null;
        domains = emptyBoard;
    }

    void because(Reason reason) {
        if (!(reason instanceof Reason.RuledOut square)) {
            reasons.add(reason);
        } else if (domains != null) {
            reasons.add(square);
            ruledOut.add(square);
        }
    }

    /** Among the reasons that no step has taken yet. */
    Reason.@Nullable RanOut ranOut() {
        return reasons.stream()
                .filter(Reason.RanOut.class::isInstance)
                .map(Reason.RanOut.class::cast)
                .findFirst()
                .orElse(null);
    }

    /** Drops the reasons for a step that was not taken. */
    void forgetReasons() {
        reasons.clear();
        ruledOut.clear();
    }

    /** Every trace opens with a start, if only of the empty board. Any reasons wait for their own step. */
    void startUnlessStarted() {
        if (!started) {
            started = true;
            List<Reason> known = domains == null ? List.of() : List.of(domains);
            observer.accept(new Step(Kind.START, statistics.steps, NONE, NONE, NONE, 0, 0, null, known));
        }
    }

    void emptyBoard(Kind kind) {
        domains = emptyBoard == null ? null : emptyBoard.with(null, List.copyOf(ruledOut));
        Domains empty = domains;
        if (domains != null && reasons.stream().anyMatch(Reason.FixedQueens.class::isInstance)) {
            // The start shows what its fixed queens attack, though none has had its step.
            for (Square queen : fixed) {
                domains = domains.with(queen, List.of());
            }
        }
        tell(kind, NONE, NONE, NONE, 0, 0, null);
        domains = empty;
    }

    void wholeBoard(Kind kind, Board board) {
        domains = null;
        tell(kind, NONE, NONE, NONE, board.attackingPairs(), 0, board);
    }

    void placed(int row, int column) {
        domains = domains == null ? null : domains.with(new Square(row, column), List.copyOf(ruledOut));
        tell(Kind.PLACE, row, NONE, column, 0, 0, null);
    }

    void lifted(int row, int column) {
        domains = domains == null ? null : domains.withoutQueenOf(row).with(null, List.copyOf(ruledOut));
        tell(Kind.LIFT, row, column, NONE, 0, 0, null);
    }

    void moved(int row, int from, int to, long attackingPairs, long change) {
        domains = null;
        tell(Kind.MOVE, row, from, to, attackingPairs, change, null);
    }

    private void tell(Kind kind, int row, int from, int to, long h, long change, @Nullable Board board) {
        started = true;
        if (domains != null) {
            reasons.add(domains);
        }
        Step step = new Step(kind, statistics.steps, row, from, to, h, change, board, List.copyOf(reasons));
        forgetReasons();
        observer.accept(step);
    }
}
