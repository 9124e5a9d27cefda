package nqueens.count;

import java.math.BigInteger;
import nqueens.Outcome;
import nqueens.count.internal.checkpoint.Ledger;
import nqueens.internal.threads.Workers;
import org.jspecify.annotations.Nullable;

/** What a count's tasks add up to, if they all ended. */
record Total(
        Outcome outcome,
        @Nullable BigInteger value,
        @Nullable SymmetryClasses classes) {
    static Total none(Outcome outcome) {
        return new Total(outcome, null, null);
    }

    static Total of(Ledger ledger, Outcome outcome) {
        return outcome == Outcome.SOLVED
                ? new Total(
                        outcome,
                        DisagreementException.exactQuotient(ledger.sumOfAll().orElseThrow(), ledger.heading.divisor()),
                        null)
                : none(outcome);
    }

    /** Of a plain board. It takes a search of half the board, which the workers may cut short. */
    Total withClasses(int n, boolean unique, Workers workers) {
        if (value == null) {
            return this;
        }
        RotationCounter rotations = new RotationCounter(n);
        Outcome searched = workers.run(1, rotations::search, () -> {});
        if (searched != Outcome.SOLVED) {
            return none(searched);
        }
        SymmetryClasses found = rotations.classes(value);
        return new Total(searched, unique ? found.total() : value, found);
    }
}
