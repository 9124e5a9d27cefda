package nqueens.notation.internal.blocks;

import java.util.List;
import nqueens.notation.internal.blocks.Row.Sort;
import nqueens.notation.internal.lines.Lines;
import nqueens.notation.internal.lines.Settings;
import org.jspecify.annotations.Nullable;

/** The blocks of a text, as they are asked for. */
public final class Blocks {
    /** A table may be endless, so no more than this many of its rows are held at once, unless it is a grid. */
    static final int PAGE = 1024;

    private final Rows rows;

    public Blocks(Lines lines, boolean wantsPuzzle) {
        rows = new Rows(lines, wantsPuzzle);
    }

    /** Null after the last. It is never a {@link Row}. */
    public @Nullable Block next(Settings settings) {
        Block first = rows.take();
        if (!(first instanceof Row row)) {
            return first;
        }
        return row.sort() == Sort.WORDS && !beginsATable(row)
                ? new Block.Prose(row.line(), row.text(), true)
                : new Gatherer(rows, settings, row).gather();
    }

    /** Words do so if they are its header, or a mistyped first row. */
    private boolean beginsATable(Row words) {
        Row below = rows.row(0);
        if (below == null || below.sort() == Sort.WORDS) {
            return false;
        }
        int labels = Header.labelsIn(words);
        return (labels > 2 && below.cells().size() >= labels)
                || Header.in(Margins.withoutOuterBars(List.of(words, below)), true)
                        .isPresent()
                || (below.gap() == 0 && Gatherer.resembles(words, below));
    }
}
