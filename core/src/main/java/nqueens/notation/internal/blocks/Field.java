package nqueens.notation.internal.blocks;

import java.util.List;
import nqueens.notation.internal.blocks.Row.Sort;
import org.jspecify.annotations.Nullable;

/**
 * A name, in lower case, and its value.
 *
 * @param word a value that has no brackets; or else empty
 * @param blocks what is in its brackets
 */
public record Field(long line, String name, String word, List<Block> blocks) {
    public boolean isWord() {
        return !word.isEmpty();
    }

    /** Null unless its value is one list of numbers, which may be empty. */
    public @Nullable Numbers list() {
        List<Block> rows = rows();
        if (rows.isEmpty()) {
            return isWord() ? null : new Numbers();
        }
        return rows.size() == 1
                        && rows.get(0) instanceof Row row
                        && row.hasNumbers(row.cells().size())
                ? row.numbers()
                : null;
    }

    /** Null unless its value is a list of pairs, which may be empty. */
    public @Nullable Numbers pairs() {
        Numbers pairs = new Numbers();
        for (Block block : rows()) {
            if (!(block instanceof Row row && row.sort() == Sort.PAIRS)) {
                return null;
            }
            pairs.addAll(row.numbers(), row.line());
        }
        return isWord() ? null : pairs;
    }

    private List<Block> rows() {
        return blocks.stream().filter(block -> !Block.END.equals(block)).toList();
    }
}
