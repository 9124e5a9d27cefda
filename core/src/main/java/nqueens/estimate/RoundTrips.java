package nqueens.estimate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import nqueens.estimate.Approximation.Doubt;
import nqueens.internal.statistics.StudentsT;

/** The samples of {@link Annealer}. */
final class RoundTrips implements Evidence<RoundTrips> {
    private static final int LEAST = 4;

    /** On a plain board, the middle is low by about this share of the lag, divided by the trips' length. */
    private static final double UNCANCELLED = 0.25;

    /**
     * One cooling, a stay in the cold, and one heating.
     *
     * @param cooling the logarithm of the sum, over all boards, of tolerance^faults in the cold; it comes out too low
     * @param heating the same, which comes out about as much too high
     * @param atSolution the share of the stay that had no faults
     */
    record Trip(double length, double cooling, double heating, double atSolution) {
        double middle() {
            return (cooling + heating) / 2;
        }
    }

    private final List<Trip> trips = new ArrayList<>();
    private final boolean mayFreeze;

    /** On a puzzle the walk may freeze, and then the two errors need not cancel. */
    RoundTrips(Trip trip, boolean mayFreeze) {
        trips.add(trip);
        this.mayFreeze = mayFreeze;
    }

    @Override
    public void addAll(RoundTrips later) {
        trips.addAll(later.trips);
    }

    @Override
    public long samples() {
        return trips.size();
    }

    @Override
    public Finding finding() {
        double atSolution = mean(Trip::atSolution);
        if (atSolution == 0) {
            return Finding.none(Doubt.NOTHING_FOUND);
        }
        long arrived = trips.stream().filter(trip -> trip.atSolution > 0).count();
        if (arrived < Math.max(LEAST, trips.size() / 2)) {
            return Finding.none(Doubt.TOO_FEW_SAMPLES);
        }
        double middle = mean(Trip::middle);
        // A trip's variance falls in proportion to its length.
        double variance =
                mean(trip -> square(trip.middle() - middle + trip.atSolution / atSolution - 1)) / (trips.size() - 1);
        double margin = StudentsT.percentile(trips.size() - 1) * Math.sqrt(variance);
        double halfGap = Math.abs(mean(Trip::heating) - middle);
        double uncancelled = mayFreeze ? halfGap : halfGap * UNCANCELLED / mean(Trip::length);
        return new Finding(middle + StrictMath.log(atSolution), margin + uncancelled, null);
    }

    /** Each trip weighs as much as it is long. */
    private double mean(ToDoubleFunction<Trip> value) {
        double sum = 0;
        double length = 0;
        for (Trip trip : trips) {
            sum += trip.length * value.applyAsDouble(trip);
            length += trip.length;
        }
        return sum / length;
    }

    private static double square(double x) {
        return x * x;
    }
}
