package nqueens.notation.internal.forms;

import java.util.List;
import nqueens.notation.internal.text.Text;

/** Reads one notation. To add a notation, write its form and give it a line in {@code Notation}. */
public interface Form {
    /**
     * Reads one board from where the text stands, and leaves the text at that board's end.
     *
     * @return each way in which this notation can read those characters, or none if they are not in this notation
     * @throws Misfit if they are, but are faulty. Where the text then stands is how far the notation got.
     */
    List<Found> read(Text text, Hints hints);
}
