package nqueens.count;

/** Two counts of one thing differ, so one is wrong: a fault of the program or the machine. No total is given. */
public final class DisagreementException extends RuntimeException {
    private static final long serialVersionUID = 1;

    DisagreementException(String message) {
        super(message);
    }
}
