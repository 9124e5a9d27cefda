package nqueens.notation.internal.blocks;

import java.util.BitSet;
import java.util.List;

/** A stretch of a text that is read whole, or refused whole. A {@link Row} is one only until it joins a table. */
public sealed interface Block
        permits Row, Table, Block.Prose, Block.Setting, Block.Fault, Block.Fen, Block.Names, Block.Facts, Block.Model {
    /** Parts two tables, as a closing bracket does. */
    Prose END = new Prose(0, "", false);

    /** The line on which it begins. */
    long line();

    /** Words. They need no note if they are a report that {@code queens} or a SAT solver printed. */
    record Prose(long line, String text, boolean needsNote) implements Block {}

    record Setting(long line, String text) implements Block {}

    /** Bad syntax. It ends the text if what follows could be the rest of it. */
    record Fault(long line, RuntimeException refusal, boolean endsTheText) implements Block {}

    record Fen(long line, String text) implements Block {}

    /** Names with values: a JSON object, Essence Prime parameters or MiniZinc data. */
    record Names(long line, List<Field> fields, boolean isJson) implements Block {}

    /** Those of clingo. The size is 0 if no fact gives it. */
    record Facts(long line, int size, Numbers queens, Numbers blocked) implements Block {}

    /** A SAT solver's answer. It is closed if a 0 ended it. */
    record Model(long line, BitSet named, BitSet trueOnes, boolean isClosed) implements Block {}
}
