package nqueens.count;

import java.math.BigInteger;
import java.util.List;

/** Two counts of one thing differ, so one is wrong: a fault of the program or the machine. No total is given. */
public final class DisagreementException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private static final int TASKS_NAMED = 20;

    DisagreementException(String message) {
        super(message);
    }

    static DisagreementException ofTasks(List<String> tasks, String advice) {
        int named = Math.min(tasks.size(), TASKS_NAMED);
        return new DisagreementException("two counts of a task disagree: " + String.join("; ", tasks.subList(0, named))
                + (named < tasks.size() ? "; and " + (tasks.size() - named) + " more" : "") + advice);
    }

    /** A quotient that theory says is whole: a remainder means that some sum is wrong. */
    static BigInteger exactQuotient(BigInteger dividend, int divisor) {
        BigInteger[] quotient = dividend.divideAndRemainder(BigInteger.valueOf(divisor));
        if (quotient[1].signum() != 0) {
            throw new DisagreementException("the sums add up to " + dividend + ", which should be a multiple of "
                    + divisor + " and is not: at least one task is wrong");
        }
        return quotient[0];
    }
}
