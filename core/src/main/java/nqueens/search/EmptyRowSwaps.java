package nqueens.search;

import nqueens.internal.puzzle.Candidates;
import nqueens.search.internal.Diagonals;

/** {@link Swaps} for a nearly full board: it draws only from the empty rows, so its cost follows their number. */
final class EmptyRowSwaps {
    private static final int DRAWS = 100;

    private final Run run;
    private final Diagonals diagonals;
    private final int[] rows;

    /** The columns of the rows that are filled, and then the unused ones. */
    private final int[] columns;

    EmptyRowSwaps(Run run) {
        this.run = run;
        diagonals = new Diagonals(run.puzzle());
        Candidates left = new Candidates(run.puzzle());
        rows = left.emptyRows();
        columns = left.emptyColumns();
    }

    /** One attempt, which writes its queens into {@code board}. Another may follow. */
    boolean fill(int[] board) {
        int filled = 0;
        while (filled < rows.length && (draw(filled) || swap(filled))) {
            run.place(rows[filled], columns[filled]);
            diagonals.take(rows[filled], columns[filled]);
            filled++;
        }
        for (int i = 0; i < filled; i++) {
            diagonals.release(rows[i], columns[i]);
            board[rows[i]] = columns[i];
        }
        return filled == rows.length;
    }

    private boolean draw(int at) {
        for (int tried = 0; tried < DRAWS; tried++) {
            run.evaluated(1);
            exchange(at, at + run.random().nextInt(rows.length - at));
            if (diagonals.areFree(rows[at], columns[at])) {
                return true;
            }
        }
        return false;
    }

    /** Tries every earlier queen, from a random one on, for one that can trade columns with this row. */
    private boolean swap(int at) {
        for (int tried = 0, from = at == 0 ? 0 : run.random().nextInt(at); tried < at; tried++) {
            run.evaluated(2);
            int other = (from + tried) % at;
            int theirs = columns[other];
            int ours = columns[at];
            if (diagonals.areFree(rows[at], theirs)
                    && diagonals.areFree(rows[other], ours)
                    && Math.abs(ours - theirs) != rows[at] - rows[other]) {
                run.shift(rows[other], theirs, ours);
                diagonals.release(rows[other], theirs);
                diagonals.take(rows[other], ours);
                exchange(at, other);
                return true;
            }
        }
        return false;
    }

    private void exchange(int one, int other) {
        int column = columns[one];
        columns[one] = columns[other];
        columns[other] = column;
    }
}
