package nqueens;

/** Something that a user gave cannot be used. The message is for that user: what was found, where, and what would do. */
public final class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    /** Refuses a board size below 1 or above what {@code job} takes. */
    public static void requireSize(long n, int most, String job) {
        if (n < 1 || n > most) {
            throw new BadInputException("n is " + n + ", but " + job + " takes sizes from 1 to " + most);
        }
    }
}
