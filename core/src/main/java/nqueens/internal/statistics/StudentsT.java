package nqueens.internal.statistics;

/** Student's t distribution, for the 95% interval of a mean of few samples. */
public final class StudentsT {
    private StudentsT() {}

    /** Its 97.5th percentile. From 3 degrees of freedom, Fisher's series gives it to within 1%. */
    public static double percentile(double freedom) {
        if (freedom < 3) {
            return freedom < 2 ? 12.71 : 4.30;
        }
        return 1.96 + 2.372 / freedom + 2.823 / (freedom * freedom) + 2.556 / (freedom * freedom * freedom);
    }
}
