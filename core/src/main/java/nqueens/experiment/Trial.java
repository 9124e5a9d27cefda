package nqueens.experiment;

import java.time.Duration;
import java.util.OptionalLong;
import nqueens.Outcome;
import nqueens.search.Result;
import org.jspecify.annotations.Nullable;

/** One run in an experiment. Its seed repeats it, in {@code queens solve} too. */
public final class Trial {
    private final Contender contender;
    private final int n;
    private final long number;
    private final long seed;
    private final Outcome outcome;
    private final long nanos;
    private final long solutions;
    /** Colour split has no statistics. */
    private final @Nullable Result result;

    Trial(
            Contender contender,
            int n,
            long number,
            long seed,
            Outcome outcome,
            long nanos,
            long solutions,
            @Nullable Result result) {
        this.contender = contender;
        this.n = n;
        this.number = number;
        this.seed = seed;
        this.outcome = outcome;
        this.nanos = nanos;
        this.solutions = solutions;
        this.result = result;
    }

    public Contender contender() {
        return contender;
    }

    public int size() {
        return n;
    }

    /** Its number in the experiment, from 1. */
    public long number() {
        return number;
    }

    public long seed() {
        return seed;
    }

    public Outcome outcome() {
        return outcome;
    }

    /** A puzzle's fixed queens are not among them: see {@link Result#searchSteps}. */
    public long steps() {
        return result == null ? 0 : result.searchSteps();
    }

    public long restarts() {
        return result == null ? 0 : result.restarts();
    }

    public long evaluations() {
        return result == null ? 0 : result.evaluations();
    }

    /** See {@link Result#checks}. */
    public OptionalLong checks() {
        return result == null ? OptionalLong.empty() : result.checks();
    }

    /** See {@link Result#moves}. */
    public OptionalLong moves() {
        return result == null ? OptionalLong.empty() : result.moves();
    }

    /** See {@link Result#mostStored}. */
    public OptionalLong mostStored() {
        return result == null ? OptionalLong.empty() : result.mostStored();
    }

    boolean usedChance() {
        return contender.hasPuzzles() || (result != null && result.usedChance());
    }

    /** The solutions found: in a finished count, all of them. */
    public long solutions() {
        return solutions;
    }

    public Duration time() {
        return Duration.ofNanos(nanos);
    }
}
