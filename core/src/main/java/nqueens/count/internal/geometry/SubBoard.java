package nqueens.count.internal.geometry;

/**
 * A quarter of the board: the squares whose row has one parity and whose column has one parity. Its rows and columns
 * are numbered from 0, and a set of them is an {@code int} with a bit for each.
 *
 * <p>The diagonals of one colour are numbered below 2n: first the n that rise, then the n that fall.
 */
public record SubBoard(int n, int rowParity, int columnParity, int columns) {
    public SubBoard(int n, int rowParity, int columnParity) {
        this(n, rowParity, columnParity, (n + 1 - columnParity) / 2);
    }

    public int rows() {
        return (n + 1 - rowParity) / 2;
    }

    public int diagonals() {
        return 2 * n;
    }

    public int rising(int row, int column) {
        return (2 * row + rowParity + 2 * column + columnParity) / 2;
    }

    public int falling(int row, int column) {
        return n + (2 * row + rowParity - 2 * column - columnParity + n) / 2;
    }

    /** The sub-board of the same colour: it shares diagonals with this one, but no row or column. */
    public SubBoard partner() {
        return new SubBoard(n, 1 - rowParity, 1 - columnParity);
    }

    /** For each diagonal, roughly the chance that a placement of so many queens uses it. */
    public double[] diagonalUse(int queens) {
        double[] use = new double[diagonals()];
        for (int row = 0; row < rows(); row++) {
            for (int column = 0; column < columns(); column++) {
                double chance = (double) queens / (rows() * columns());
                use[rising(row, column)] += chance;
                use[falling(row, column)] += chance;
            }
        }
        return use;
    }
}
