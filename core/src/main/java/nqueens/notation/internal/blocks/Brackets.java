package nqueens.notation.internal.blocks;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import nqueens.notation.internal.blocks.Row.Sort;
import nqueens.notation.internal.lines.Faults;
import nqueens.notation.internal.lines.Line;
import nqueens.notation.internal.lines.Lines;
import nqueens.notation.internal.lines.Marks;

/**
 * Parses the brackets of JSON, Python, MATLAB, Prolog and MiniZinc alike. Each innermost pair gives a row as soon as it
 * closes, so a list of boards may be endless. The outer pairs only say where a table ends.
 */
final class Brackets {
    private static final String OPENING = "[({";
    private static final String CLOSING = "])}";
    private static final int DEEPEST = 200;

    private final Tokens tokens;
    private final boolean wantsPuzzle;
    private final int depth;
    private final Deque<Items> open = new ArrayDeque<>();

    /** @param depth how many brackets stand around the field whose value it reads */
    Brackets(Tokens tokens, boolean wantsPuzzle, int depth) {
        this.tokens = tokens;
        this.wantsPuzzle = wantsPuzzle;
        this.depth = depth;
    }

    /** A line of numbers, with no brackets, that is too long to hold as text. */
    static Block longLine(Line line, Lines lines) {
        Brackets numbers = new Brackets(new Tokens(line, lines), false, 0);
        numbers.open.push(new Items(' ', line.number(), line.label(), line.text()));
        return numbers.readOn(line.label()).stream().findFirst().orElse(Block.END);
    }

    boolean isOpen() {
        return !open.isEmpty();
    }

    /** Reads on until some blocks are complete, or the outermost bracket closes. */
    List<Block> readOn(String label) {
        List<Block> found = List.of();
        do {
            char next = tokens.peek();
            if (OPENING.indexOf(next) >= 0) {
                open(label);
            } else if (open.isEmpty()) {
                throw tokens.unexpected("a value");
            } else {
                found = readIn(open.element(), next);
            }
        } while (found.isEmpty() && isOpen());
        return found;
    }

    private void open(String label) {
        if (depth + open.size() >= DEEPEST) {
            throw Faults.at(tokens.line(), "found over " + DEEPEST + " brackets, one inside another; expected a board");
        } else if (isOpen()) {
            open.element().holdBrackets(tokens.line());
        }
        open.push(new Items(tokens.take(), tokens.line(), label, tokens.text()));
    }

    private List<Block> readIn(Items items, char next) {
        char closing = items.bracket() == ' ' ? Tokens.LINE_END : CLOSING.charAt(OPENING.indexOf(items.bracket()));
        if (next == closing) {
            tokens.take(Character.toString(closing));
            open.pop();
            return items.close(isOpen(), wantsPuzzle);
        } else if (CLOSING.indexOf(next) >= 0) {
            throw tokens.unexpected(items.bracket() == ' ' ? "a number" : "'" + closing + "'");
        } else if (next == Tokens.LINE_END) {
            goToNextLine(items, closing);
        } else if (next == ',') {
            tokens.take();
            items.passComma(tokens.line());
        } else if (next == ';' || next == '|') {
            tokens.take();
            return items.passSemicolon(tokens.line());
        } else {
            readItem(items);
        }
        return List.of();
    }

    /** A list of numbers that meets a new bracket on the next line has lost its own. */
    private void goToNextLine(Items items, char closing) {
        Line below = tokens.lineBelow();
        if (below == null
                || (items.areNumbers()
                        && below.kind() == Line.Kind.BRACKETS
                        && !below.text().contains("np."))) {
            throw tokens.unexpected("'" + closing + "'");
        }
        tokens.nextLine();
        items.passLineEnd();
    }

    private void readItem(Items items) {
        int number = tokens.plainNumber();
        if (number != Cells.NO_NUMBER) {
            items.add(number, tokens.line());
            for (number = tokens.numberAfterComma(); number != Cells.NO_NUMBER; number = tokens.numberAfterComma()) {
                items.passComma(tokens.line());
                items.add(number, tokens.line());
            }
            return;
        }
        String word = tokens.wordOrArgument();
        if (tokens.isAtCall() || (word.contains("..") && Marks.isDigit(word.charAt(0)) && !word.endsWith("."))) {
            return; // a function's name, or a range such as 1..8
        } else if (Stream.of(":", "=>", "=", "->").anyMatch(tokens::take)) {
            items.add(field(word, items.hasABoard()));
        } else {
            items.add(word, tokens.line());
        }
    }

    /**
     * The value that comes next, whole.
     *
     * @param isAside whether it follows a board, as a trace does, so that a page of it is enough
     */
    Field field(String name, boolean isAside) {
        char next = tokens.peekPastLineEnds();
        long line = tokens.line();
        if (next == Tokens.LINE_END || CLOSING.indexOf(next) >= 0) {
            throw tokens.unexpected("a value");
        }
        String word = OPENING.indexOf(next) >= 0 ? "" : tokens.wordOrArgument();
        List<Block> blocks = new ArrayList<>();
        if (OPENING.indexOf(next) < 0 && !tokens.isAtCall()) {
            return new Field(line, name.toLowerCase(Locale.ROOT), word, blocks);
        }
        Brackets value = new Brackets(tokens, wantsPuzzle, depth + open.size());
        do {
            value.readOn(name + ": ").forEach(block -> keep(block, blocks, isAside));
        } while (value.isOpen());
        return new Field(line, name.toLowerCase(Locale.ROOT), "", blocks);
    }

    /** Past a page, pairs share one row, which takes a twentieth of the memory. */
    private static void keep(Block block, List<Block> blocks, boolean isAside) {
        boolean isPastAPage = blocks.size() > Blocks.PAGE;
        if (isPastAPage
                && block instanceof Row row
                && row.sort() == Sort.PAIRS
                && blocks.get(blocks.size() - 1) instanceof Row last
                && last.sort() == Sort.PAIRS) {
            last.numbers().addAll(row.numbers(), row.line());
        } else if (!isPastAPage || !isAside) {
            blocks.add(block);
        }
    }
}
