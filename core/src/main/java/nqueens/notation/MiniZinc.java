package nqueens.notation;

import java.io.IOException;
import nqueens.Puzzle;
import nqueens.Square;

/** A puzzle as a whole MiniZinc model, whose output is a list that {@link BoardReader} reads. */
public final class MiniZinc {
    private MiniZinc() {}

    public static void write(Puzzle puzzle, Appendable out) throws IOException {
        out.append("""
                % n-queens: q[r] is the column of row r, both from 0.
                include "alldifferent.mzn";
                int: n = SIZE;
                set of int: Line = 0..n - 1;
                array[Line] of var Line: q;
                constraint alldifferent(q);
                constraint alldifferent([q[r] + r | r in Line]);
                constraint alldifferent([q[r] - r | r in Line]);
                """.replace("SIZE", Integer.toString(puzzle.size())));
        for (Square queen : puzzle.queens()) {
            out.append("constraint q[" + queen.row() + "] = " + queen.column() + ";\n");
        }
        for (Square square : puzzle.blocked()) {
            out.append("constraint q[" + square.row() + "] != " + square.column() + ";\n");
        }
        for (int diagonal : puzzle.excludedRising()) {
            out.append("constraint forall(r in Line)(r + q[r] != " + diagonal + ");\n");
        }
        for (int diagonal : puzzle.excludedFalling()) {
            out.append("constraint forall(r in Line)(r - q[r] + n - 1 != " + diagonal + ");\n");
        }
        out.append("solve satisfy;\noutput [show([q[r] | r in Line]), \"\\n\"];\n");
    }
}
