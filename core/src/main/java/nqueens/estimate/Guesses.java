package nqueens.estimate;

import nqueens.estimate.Approximation.Doubt;
import nqueens.internal.statistics.StudentsT;

/** Unbiased guesses: any one may be far off, but their expected value is exactly the number that is wanted. */
final class Guesses implements Evidence<Guesses> {
    /**
     * A few huge guesses make a mean unreliable. So the effective number of samples must reach this, or a third of all
     * the samples if that is less, and must never be below {@link #LEAST}.
     */
    private static final double ENOUGH = 50;

    private static final double LEAST = 5;

    private long samples;

    /** The sums are in units of the greatest guess, whose logarithm this is. */
    private double scale = Double.NEGATIVE_INFINITY;

    private double sum;
    private double squares;

    /** Takes a guess's natural logarithm, which is minus infinity for 0. */
    void add(double ln) {
        add(1, ln, 1, 1);
    }

    @Override
    public void addAll(Guesses later) {
        add(later.samples, later.scale, later.sum, later.squares);
    }

    private void add(long count, double theirScale, double theirSum, double theirSquares) {
        samples += count;
        if (theirScale == Double.NEGATIVE_INFINITY) {
            return;
        }
        // StrictMath gives the same bits on every machine.
        double ratio = StrictMath.exp(-Math.abs(theirScale - scale));
        double ours = theirScale > scale ? ratio : 1;
        double theirs = theirScale > scale ? 1 : ratio;
        sum = ours * sum + theirs * theirSum;
        squares = ours * ours * squares + theirs * theirs * theirSquares;
        scale = Math.max(scale, theirScale);
    }

    @Override
    public long samples() {
        return samples;
    }

    @Override
    public Finding finding() {
        if (sum == 0) {
            return Finding.none(Doubt.NOTHING_FOUND);
        }
        double effective = sum * sum / squares;
        if (effective < Math.max(LEAST, Math.min(ENOUGH, samples / 3.0))) {
            return Finding.none(Doubt.TOO_FEW_SAMPLES);
        }
        double relativeError = Math.sqrt(Math.max(0, samples / effective - 1) / (samples - 1));
        // Large guesses are rare, so a run tends to lack some. The last term allows for one more like its greatest.
        double margin = StudentsT.percentile(effective - 1) * relativeError + 1 / sum;
        return new Finding(scale + StrictMath.log(sum / samples), margin, null);
    }
}
