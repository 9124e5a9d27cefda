package nqueens.notation.internal.blocks;

import java.util.List;
import java.util.stream.Stream;
import nqueens.BadInputException;
import nqueens.notation.internal.blocks.Row.Sort;
import nqueens.notation.internal.lines.Line;
import nqueens.notation.internal.lines.Lines;
import nqueens.notation.internal.lines.Marks;
import nqueens.notation.internal.lines.Words;

/** The brackets that begin on one line, and the words around them. */
final class BracketLine {
    private final Line line;
    private final Tokens tokens;
    private final Brackets brackets;
    private String label;
    private boolean hasFailed;

    BracketLine(Line line, Lines lines, boolean wantsPuzzle) {
        this.line = line;
        tokens = new Tokens(line, lines);
        brackets = new Brackets(tokens, wantsPuzzle, 0);
        label = line.label();
    }

    boolean hasNext() {
        return !hasFailed && (brackets.isOpen() || tokens.peek() != Tokens.LINE_END);
    }

    List<Block> next() {
        try {
            List<Block> found = brackets.readOn(label);
            boolean isAllThereIs = !found.isEmpty() && !hasNext();
            return brackets.isOpen() || isAllThereIs ? found : withWordsAfter(found, tokens.upToOpening());
        } catch (BadInputException refusal) {
            hasFailed = true;
            tokens.skipLine();
            return List.of(new Block.Fault(line.number(), refusal, tokens.line() > line.number()));
        }
    }

    /** Words after a pair may say what it is, and are in its text. A number there would be a third, so it is no pair. */
    private List<Block> withWordsAfter(List<Block> found, String words) {
        boolean isPair = found.size() == 1 && found.get(0) instanceof Row row && row.hasNumbers(2);
        boolean endsInANumber = !hasNext() && Marks.hasAny(words, Marks.DIGITS) && !words.contains("dtype");
        if (isPair && endsInANumber) {
            return List.of(Row.from(line.number(), "", line.text(), line.text())
                    .as(Words.areIn(line.label()) ? Sort.WORDS : Sort.OTHER));
        }
        label = isPair || !Words.areIn(words) ? label : words;
        if (found.isEmpty() || endsInANumber) {
            Block note = new Block.Prose(tokens.line(), found.isEmpty() ? line.text() : "... " + words.strip(), true);
            return Stream.concat(found.stream(), Stream.of(note)).toList();
        }
        return found;
    }
}
