package nqueens.estimate;

import org.jspecify.annotations.Nullable;

/** Samples of one kind, gathered in order. */
interface Evidence<E extends Evidence<E>> {
    /** A natural logarithm, and the margin of its 95% interval on each side; or else a doubt. */
    record Finding(double ln, double margin, Approximation.@Nullable Doubt doubt) {
        static Finding none(Approximation.Doubt doubt) {
            return new Finding(Double.NaN, Double.NaN, doubt);
        }

        /** Widened, if need be, to reach a number of solutions that were really found. */
        Finding reaching(long found) {
            return doubt == null ? new Finding(ln, Math.max(margin, StrictMath.log((double) found) - ln), null) : this;
        }
    }

    /** Takes in the samples that came next. */
    void addAll(E later);

    long samples();

    /** What the samples show. There must be at least one. */
    Finding finding();
}
