package nqueens.notation.internal.forms;

import java.util.EnumSet;
import java.util.Set;
import nqueens.notation.internal.forms.NamedValues.Shape;
import nqueens.notation.internal.text.Numbers;

/** Is told the brackets and items of one value, in any syntax, and finds its shape. */
final class ValueBuilder {
    private final Numbers numbers = new Numbers();
    private final long line;
    private final boolean keepsNumbers;
    private final Set<Shape> seen = EnumSet.noneOf(Shape.class);
    private String word = "";
    private int depth;
    private int inPair;

    /** Of a name that means nothing here, just the first number is kept. */
    ValueBuilder(String name, long line) {
        this.line = line;
        keepsNumbers = NamedValues.isKnown(name);
    }

    boolean isOpen() {
        return depth > 0;
    }

    void open(boolean isList) {
        depth++;
        inPair = 0;
        if (!isList || depth > 2) {
            seen.add(Shape.OTHER);
        }
    }

    void close() {
        if (depth-- > 1) {
            seen.add(inPair == 2 ? Shape.PAIRS : Shape.OTHER);
        }
    }

    void number(int number) {
        if (keepsNumbers || (numbers.size() == 0 && !(seen.contains(Shape.OTHER) && depth == 1))) {
            numbers.add(number, line);
        }
        inPair++;
        if (depth < 2) {
            seen.add(depth == 0 ? Shape.SINGLE : Shape.LIST);
        }
    }

    /** Anything that is no whole number, unless it is one in quotes. In a list, null is an empty row. */
    void word(String text) {
        if (text.matches("-?\\d{1,9}") || (depth == 1 && text.equals("null"))) {
            number(text.equals("null") ? Columns.EMPTY : Integer.parseInt(text));
        } else {
            word = text;
            seen.add(depth == 0 ? Shape.SINGLE : Shape.OTHER);
        }
    }

    NamedValues.Value build() {
        return new NamedValues.Value(
                line, seen.size() > 1 ? Shape.OTHER : seen.stream().findAny().orElse(Shape.LIST), numbers, word);
    }
}
