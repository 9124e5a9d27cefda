package nqueens.experiment;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import nqueens.Outcome;
import org.jspecify.annotations.Nullable;

/** The trials of one contender at one size, in constant memory. A mean over no trials is empty. */
public final class Summary {
    /** The normal distribution's 97.5th percentile. */
    private static final double Z = 1.959964;

    private final Contender contender;
    private final int n;
    private final boolean counting;
    private final TimeHistogram times = new TimeHistogram();
    private long trials;
    private long solved;
    private long stepsSolved;
    private long stepsFailed;
    private long restarts;
    private long evaluations;
    private long count = -1;
    private @Nullable Outcome stoppedBy;

    Summary(Contender contender, int n, boolean counting) {
        this.contender = contender;
        this.n = n;
        this.counting = counting;
    }

    void add(Trial trial) {
        trials++;
        if (counting ? trial.outcome().isDefinite() : trial.outcome() == Outcome.SOLVED) {
            solved++;
            stepsSolved += trial.steps();
            count = counting ? trial.solutions() : -1;
        } else {
            stepsFailed += trial.steps();
        }
        restarts += trial.restarts();
        evaluations += trial.evaluations();
        times.add(trial.time().toNanos());
    }

    void stop(Outcome outcome) {
        stoppedBy = outcome;
    }

    public Contender contender() {
        return contender;
    }

    public int size() {
        return n;
    }

    /** The trials that ended by themselves. One that the time limit or an interrupt cut short is left out. */
    public long trials() {
        return trials;
    }

    /** What kept some trials from ending: the time limit, or an interrupt. */
    public Optional<Outcome> stoppedBy() {
        return Optional.ofNullable(stoppedBy);
    }

    /** The share of trials, from 0 to 1, that found a solution or finished their count. */
    public OptionalDouble successRate() {
        return mean(solved, trials);
    }

    /** The two ends of Wilson's 95% interval for the success rate. */
    public List<Double> successInterval() {
        double spread =
                trials == 0 ? Z * Z / 2 : Z * Math.sqrt((double) solved * (trials - solved) / trials + Z * Z / 4);
        double centre = solved + Z * Z / 2;
        double scale = trials + Z * Z;
        return List.of(solved == 0 ? 0 : (centre - spread) / scale, solved == trials ? 1 : (centre + spread) / scale);
    }

    public OptionalDouble meanStepsSolved() {
        return mean(stepsSolved, solved);
    }

    public OptionalDouble meanStepsFailed() {
        return mean(stepsFailed, trials - solved);
    }

    public OptionalDouble meanRestarts() {
        return mean(restarts, trials);
    }

    public OptionalDouble meanEvaluations() {
        return mean(evaluations, trials);
    }

    /** After warm-up, to within 1%. */
    public OptionalDouble medianSeconds() {
        return trials == 0 ? OptionalDouble.empty() : OptionalDouble.of(times.median() / 1e9);
    }

    /** The number of solutions, if the job was to count and a count finished. */
    public OptionalLong count() {
        return count < 0 ? OptionalLong.empty() : OptionalLong.of(count);
    }

    private static OptionalDouble mean(long sum, long count) {
        return count == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) sum / count);
    }
}
