package nqueens.notation;

import nqueens.Board;

/** The textbook's digits, such as {@code 43254323}: each column's row, from 1 at the bottom. With a 0, a plain list. */
final class DigitsReader {
    private DigitsReader() {}

    static boolean recognises(String text) {
        return text.matches("[\"']?\\d{2,}[\"']?[,;\\t ]*");
    }

    static Reading read(Line line, Hints hints) {
        String digits = line.text().replaceAll("\\D", "");
        int n = digits.length();
        Numbers numbers = new Numbers();
        digits.chars().forEach(digit -> numbers.add(digit - '0', line.number()));
        if (n > (numbers.hasZero ? 10 : 9)) {
            throw line.error("found " + n + " digits in a row, too many for one digit a queen; separate the numbers");
        }
        if (numbers.hasZero) {
            return ListReader.interpret(numbers, hints, Notation.LIST);
        }
        numbers.requireWithin(1, n, "a row from 1 to " + n + ", as there are " + n + " digits");
        int[] rows = digits.chars().map(digit -> n - (digit - '0')).toArray();
        return Reading.ofBoard(Notation.DIGITS, 1, Orientation.COLUMNS, Board.adopt(rows));
    }
}
