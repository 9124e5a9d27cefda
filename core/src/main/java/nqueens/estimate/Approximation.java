package nqueens.estimate;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * An estimated number of solutions or placements, with its interval. Its numbers are logarithms to base 10, as most
 * would fit no double.
 */
public final class Approximation {
    /** Why the samples give no interval. Later releases may add more. */
    public enum Doubt {
        /** No sample ended in time. */
        NO_SAMPLES,
        /** No sample met a solution. That does not show that there is none. */
        NOTHING_FOUND,
        /** Too few samples met a solution, or a few outweigh all the others, so their mean may be far too low. */
        TOO_FEW_SAMPLES,
        /** It was proved, before any sample, that there is no solution. */
        NO_SOLUTION
    }

    private final String method;
    private final Evidence.Finding finding;
    private final long samples;
    private final long seed;
    private final Duration time;
    private final OptionalLong exactCount;

    Approximation(String method, Evidence.Finding finding, long samples, long seed, Duration time) {
        this(method, finding, samples, seed, time, OptionalLong.empty());
    }

    private Approximation(
            String method, Evidence.Finding finding, long samples, long seed, Duration time, OptionalLong exactCount) {
        this.exactCount = exactCount;
        this.method = method;
        this.finding = finding;
        this.samples = samples;
        this.seed = seed;
        this.time = time;
    }

    Approximation countedAs(long count) {
        Evidence.Finding sure = new Evidence.Finding(StrictMath.log((double) count), 0, null);
        return new Approximation(method, sure, samples, seed, time, OptionalLong.of(count));
    }

    /** The true number, if the samples gave no estimate but the short search before them counted a whole puzzle. */
    public OptionalLong exactCount() {
        return exactCount;
    }

    /** {@code probes}, {@code annealing} or {@code knuth}. */
    public String method() {
        return method;
    }

    /** The estimate. It is empty if there is any {@link #doubt}. */
    public OptionalDouble log10() {
        return doubt().isPresent() ? OptionalDouble.empty() : OptionalDouble.of(finding.ln() / Math.log(10));
    }

    /** The two ends of its 95% interval. It is empty if there is any {@link #doubt}. */
    public List<Double> log10Interval() {
        return doubt().isPresent()
                ? List.of()
                : List.of(
                        (finding.ln() - finding.margin()) / Math.log(10),
                        (finding.ln() + finding.margin()) / Math.log(10));
    }

    public Optional<Doubt> doubt() {
        return Optional.ofNullable(finding.doubt());
    }

    /** With the seed, {@link Sampling#samples} repeats the estimate. */
    public long samples() {
        return samples;
    }

    public long seed() {
        return seed;
    }

    public Duration time() {
        return time;
    }
}
