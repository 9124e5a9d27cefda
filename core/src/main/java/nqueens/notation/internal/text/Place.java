package nqueens.notation.internal.text;

/** A place in a text: how many characters come before it, and its line and column, both from 1. */
public record Place(long offset, long line, long column) {
    @Override
    public String toString() {
        return "line " + line + ", column " + column;
    }
}
