package nqueens.count;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The sums of the finished tasks of one count. Thread-safe. */
final class Ledger {
    final Scheme scheme;
    private final long[] sums;
    private final @Nullable Kernel[] kernels;
    private final BitSet done = new BitSet();

    Ledger(Scheme scheme) {
        this.scheme = scheme;
        sums = new long[scheme.tasks];
        kernels = new Kernel[scheme.tasks];
    }

    /** Enters a task's sum, unless it has another: returns the sum that stands. */
    synchronized long enter(int task, long sum, @Nullable Kernel kernel) {
        if (!done.get(task)) {
            done.set(task);
            sums[task] = sum;
            kernels[task] = kernel;
        }
        return sums[task];
    }

    /** The kernel that gave a task's sum, unless it has none, or this release does not know that kernel. */
    synchronized @Nullable Kernel kernelOf(int task) {
        return kernels[task];
    }

    /** The tasks of a part that have no sum yet. */
    synchronized int[] missing(int part, int parts) {
        int[] missing = new int[sums.length];
        int count = 0;
        for (int task = done.nextClearBit(0); task < sums.length; task = done.nextClearBit(task + 1)) {
            if (Scheme.isInPart(task, part, parts)) {
                missing[count++] = task;
            }
        }
        return Arrays.copyOf(missing, count);
    }

    /** The number of solutions, unless a task is missing. */
    synchronized Optional<BigInteger> total() {
        if (done.cardinality() < sums.length) {
            return Optional.empty();
        }
        BigInteger weighted = BigInteger.ZERO;
        for (long sum : sums) {
            weighted = weighted.add(BigInteger.valueOf(sum));
        }
        return Optional.of(exactly(weighted, TermClass.WEIGHT_UNIT));
    }

    /** A quotient that theory says is whole: a remainder means that some sum is wrong. */
    static BigInteger exactly(BigInteger dividend, int divisor) {
        BigInteger[] quotient = dividend.divideAndRemainder(BigInteger.valueOf(divisor));
        if (quotient[1].signum() != 0) {
            throw new DisagreementException("the sums add up to " + dividend + ", which should be a multiple of "
                    + divisor + " and is not: at least one task is wrong");
        }
        return quotient[0];
    }
}
