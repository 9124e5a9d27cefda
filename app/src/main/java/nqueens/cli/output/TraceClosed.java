package nqueens.cli.output;

/** Ends a search whose trace can no longer be written, as in {@code --trace 2>&1 | head}. */
public final class TraceClosed extends RuntimeException {
    private static final long serialVersionUID = 1;
}
