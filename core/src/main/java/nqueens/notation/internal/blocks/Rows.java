package nqueens.notation.internal.blocks;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import nqueens.BadInputException;
import nqueens.notation.internal.blocks.Row.Sort;
import nqueens.notation.internal.lines.Line;
import nqueens.notation.internal.lines.Lines;
import nqueens.notation.internal.lines.PairSentences;
import org.jspecify.annotations.Nullable;

/** A text's rows and other blocks, with a view of those to come. Blank lines and rules become the gap above the next row. */
final class Rows {
    private final Lines lines;
    private final boolean wantsPuzzle;
    private final List<Block> ahead = new ArrayList<>();
    private int taken;
    private @Nullable BracketLine brackets;
    private @Nullable Row above;
    private int gap;
    private boolean hasEnded;

    Rows(Lines lines, boolean wantsPuzzle) {
        this.lines = lines;
        this.wantsPuzzle = wantsPuzzle;
    }

    /** The block so many places ahead, or null past the end. */
    @Nullable
    Block peek(int index) {
        while (taken + index >= ahead.size() && !hasEnded) {
            readMore();
        }
        return taken + index < ahead.size() ? ahead.get(taken + index) : null;
    }

    /** That block, if it and all before it are rows. */
    @Nullable
    Row row(int index) {
        return (index == 0 || row(index - 1) != null) && peek(index) instanceof Row row ? row : null;
    }

    @Nullable
    Block take() {
        Block next = peek(0);
        if (next != null && ++taken * 2 >= ahead.size()) {
            ahead.subList(0, taken).clear();
            taken = 0;
        }
        return next;
    }

    void putBack(List<Row> rows) {
        ahead.addAll(taken, rows);
    }

    /** Leaves the rest of the text unread. */
    void end() {
        ahead.clear();
        taken = 0;
        hasEnded = true;
    }

    /** The quick way through a list with a number on each line. */
    void takeLoneNumbers(Numbers numbers) {
        if (ahead.isEmpty() && (brackets == null || !brackets.hasNext())) {
            for (int number = lines.loneNumber(); number >= 0; number = lines.loneNumber()) {
                numbers.add(number, lines.number());
            }
        }
    }

    private void readMore() {
        if (brackets != null && brackets.hasNext()) {
            brackets.next().forEach(this::add);
            return;
        }
        brackets = null;
        Line line = lines.next();
        if (line == null) {
            hasEnded = true;
            return;
        }
        try {
            read(line);
        } catch (BadInputException refusal) {
            add(new Block.Fault(line.number(), refusal, true));
        }
    }

    private void read(Line line) {
        long number = line.number();
        String text = line.text();
        switch (line.kind()) {
            case BLANK, RULE -> gap += gap < Integer.MAX_VALUE ? 1 : 0;
            case SETTING ->
                add(Statements.beginAt(line, lines) ? Statements.read(line, lines) : new Block.Setting(number, text));
            case REPORT -> add(new Block.Prose(number, text, false));
            case WORDS -> add(orMistyped(Row.from(number, "", text, text).as(Sort.WORDS)));
            case FEN -> add(new Block.Fen(number, line.data()));
            case RULE_OR_CELLS -> add(ruleOrCells(Row.from(number, "", text, text)));
            case CELLS ->
                add(
                        line.goesOn()
                                ? Brackets.longLine(line, lines)
                                : orMistyped(orNames(Row.from(number, line.label(), text, line.data()))));
            case PAIRS -> {
                Numbers pairs = Numbers.of(IntStream.of(Objects.requireNonNull(PairSentences.in(line.data()))), number);
                add(Row.of(number, line.label(), text, ' ', pairs).as(Sort.PAIRS));
            }
            case BRACKETS -> brackets = new BracketLine(line, lines, wantsPuzzle);
            case STATEMENTS -> add(Statements.read(line, lines));
            case FACTS -> add(SolverOutput.facts(line, lines));
            case MODEL -> add(SolverOutput.model(line, lines));
        }
    }

    /** In a sheet of numbers, a row with a word in one cell is neither a title nor a label with a shorter list. */
    private Row orMistyped(Row row) {
        if (above == null || gap > 0 || !above.isFromASheet() || !above.label().isEmpty()) {
            return row;
        } else if (row.sort() != Sort.WORDS && row.label().indexOf(above.separator()) < 0) {
            return row;
        }
        int width = above.cells().size();
        boolean isOfNumbers = width == 2
                ? PairSentences.areAxes(above.cells().get(0), above.cells().get(1))
                : above.numbers().size() >= width - 1 || Header.labelsIn(above) == width;
        if (!isOfNumbers) {
            return row;
        }
        Row whole = Row.from(row.line(), "", row.text(), row.text());
        return whole.cells().size() == width && whole.numbers().size() == width - 1 ? whole : row;
    }

    /** Different letters that are not labels in order, such as p,q,r,s, are no marks either. */
    private static Row orNames(Row row) {
        List<String> cells = row.filled();
        boolean areLetters = cells.size() > 3
                && Character.isLetter(cells.get(0).charAt(0))
                && cells.stream().allMatch(cell -> cell.length() == 1 && Character.isLetter(cell.charAt(0)));
        return areLetters && Set.copyOf(cells).size() == cells.size() && Header.labelsIn(row) == 0
                ? row.as(Sort.WORDS)
                : row;
    }

    /** A rule has no blank cells but for those outside its bars, so a * among blank cells is a queen. */
    private static Row ruleOrCells(Row row) {
        int blanks = row.cells().size() - row.filled().size();
        boolean isAmongBlanks =
                blanks > (row.separator() == '|' ? 2 : 0) && row.filled().contains("*");
        return isAmongBlanks ? row : row.as(Sort.RULE_OR_CELLS);
    }

    private void add(Block block) {
        ahead.add(block instanceof Row row ? row.below(gap) : block);
        above = block instanceof Row row ? row : null;
        gap = 0;
        hasEnded |= block instanceof Block.Fault fault && fault.endsTheText();
    }
}
