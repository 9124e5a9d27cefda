package nqueens.notation;

import static nqueens.notation.Cursor.END;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Square;

/** Lists of numbers, however they are bracketed and separated. It streams, so a list may be of any length. */
final class ListReader {
    static final int EMPTY = -1;

    private static final String COMMENTS = "#%/`";
    private static final String OPENERS = "[({";
    private static final String CLOSERS = "])}";
    private static final int DEEPEST = 4;
    private static final List<String> WRAPPERS = List.of("array", "np", "numpy", "tensor", "list", "c");

    private final Cursor cursor;
    private final Numbers numbers = new Numbers();
    private final StringBuilder closersDue = new StringBuilder();
    private long lineOfLast;
    private boolean bracketed;
    private boolean closed;
    /** Commas or semicolons since the last number. */
    private int separators;

    private boolean usesCommas;
    private boolean sharesALine;
    /** The first line that went on with the list though nothing joined it to the last. */
    private long looseLine;

    private ListReader(Cursor cursor) {
        this.cursor = cursor;
    }

    static Reading read(Cursor cursor, Hints hints) {
        ListReader reader = new ListReader(cursor);
        reader.scan();
        Numbers numbers = reader.numbers;
        Reading reading = interpret(numbers, hints, Notation.LIST);
        if (reader.sharesALine && reader.looseLine > 0 && !reader.isPermutation()) {
            throw Line.error(
                    reader.looseLine,
                    "found another line of numbers; expected one list. If the list goes on here, put it in brackets");
        }
        if (!reader.bracketed && numbers.size() > 1 && numbers.get(0) == numbers.size() - 1 && hints.size() == null) {
            reading.notes.add("read all " + numbers.size() + " numbers as the board; if the first is n, remove it");
        }
        return reading;
    }

    /** Settles the base, checks the range, and makes a board or, if some rows are empty, a puzzle. */
    static Reading interpret(Numbers numbers, Hints hints, Notation notation) {
        numbers.requireHeap();
        int n = numbers.size();
        Orientation by = Objects.requireNonNullElse(hints.by(), Orientation.ROWS);
        if (hints.base() == null && numbers.hasZero && numbers.greatest == n) {
            throw numbers.atGreatest("found " + n + " in a list of " + n + " that also has a 0; expected " + by.place()
                    + "s from 0 to " + (n - 1) + ", or from 1 to " + n);
        }
        int base = hints.base() != null ? hints.base() : !numbers.hasZero && numbers.greatest >= n ? 1 : 0;
        String expected = "a " + by.place() + " from " + base + " to " + (n - 1 + base) + ", as the list has " + n
                + (n == 1 ? " number" : " numbers");
        numbers.requireWithin(EMPTY, n - 1 + base, expected);
        int[] columns = new int[n];
        for (int row = 0; row < n; row++) {
            int value = numbers.get(row);
            if (value == 0 && base == 1) {
                throw new BadInputException("item " + (row + 1) + ": found 0; expected " + expected);
            }
            columns[row] = value == EMPTY ? EMPTY : value - base;
        }
        Reading reading = numbers.least == EMPTY
                ? Reading.ofHeld(notation, base, by, partial(columns))
                : Reading.ofBoard(notation, base, by, Board.adopt(columns));
        if (hints.base() == null && base == 0 && !numbers.hasZero && numbers.greatest > 0) {
            reading.notes.add("the list has neither 0 nor " + n + ", so it was read as counting from 0;"
                    + " --base 1 reads it as counting from 1");
        }
        return reading;
    }

    private static Puzzle partial(int[] columns) {
        List<Square> queens = new ArrayList<>();
        for (int row = 0; row < columns.length; row++) {
            if (columns[row] != EMPTY) {
                queens.add(new Square(row, columns[row]));
            }
        }
        return Puzzle.of(columns.length).withQueens(queens);
    }

    private void scan() {
        for (cursor.skipBlanks(COMMENTS); cursor.peek() != END; cursor.skipBlanks(COMMENTS)) {
            int next = cursor.peek();
            if (cursor.isAtNumber()) {
                number();
            } else if (next == ',' || next == ';') {
                separators += cursor.line() == lineOfLast ? 1 : 0;
                cursor.next();
            } else if (next == '"' || next == '\'' || next == '|') {
                cursor.next();
            } else if (OPENERS.indexOf(next) >= 0) {
                open(next);
            } else if (!closersDue.isEmpty() && next == closersDue.charAt(closersDue.length() - 1)) {
                cursor.next();
                closersDue.setLength(closersDue.length() - 1);
                closed = true;
            } else if (!word()) {
                break;
            }
        }
        if (!closersDue.isEmpty()) {
            throw cursor.unexpected("'" + closersDue.charAt(closersDue.length() - 1) + "'");
        }
        if (numbers.size() == 0) {
            throw cursor.unexpected("a board");
        }
    }

    private void number() {
        if (closed) {
            throw cursor.unexpected("nothing after the list");
        }
        if (numbers.size() > 0) {
            boolean sameLine = cursor.line() == lineOfLast;
            if (sameLine && separators > 1) {
                throw cursor.error(
                        cursor.column(), "found an empty item before this; expected a number, or -1 for none");
            }
            if (sameLine && sharesALine && (separators > 0) != usesCommas) {
                throw cursor.error(
                        cursor.column(),
                        "found spaces alone between some numbers and commas between others, as pairs are written; expected one list");
            }
            usesCommas = sameLine ? separators > 0 : usesCommas;
            sharesALine |= sameLine;
            if (!sameLine && !bracketed && looseLine == 0) {
                looseLine = cursor.line();
            }
        }
        separators = 0;
        lineOfLast = cursor.line();
        numbers.add(cursor.number(), lineOfLast);
        if (cursor.peek() == '-' || cursor.peek() == '+') {
            throw cursor.unexpected("a space or a comma between numbers");
        }
    }

    private void open(int opener) {
        if (numbers.size() > 0) {
            throw cursor.error(
                    cursor.column(), "found a second list; expected one board, not several or a list of pairs");
        }
        if (closersDue.length() == DEEPEST) {
            throw cursor.error(cursor.column(), "found brackets more than " + DEEPEST + " deep; expected a list");
        }
        cursor.next();
        closersDue.append(CLOSERS.charAt(OPENERS.indexOf(opener)));
        bracketed = true;
    }

    /** Skips what NumPy prints around a list. Returns false at the report that follows a board in our own output. */
    private boolean word() {
        long column = cursor.column();
        String word = cursor.word();
        if (word.isEmpty()) {
            throw cursor.unexpected("a number");
        }
        if (numbers.size() == 0 && WRAPPERS.contains(word) && (cursor.take('.') || cursor.peek() == '(')) {
            return true;
        }
        if (closed && word.equals("dtype") && cursor.take('=')) {
            do {
                cursor.word();
            } while (cursor.take('.'));
            return true;
        }
        if (closed && column == 1 && Comments.beginsReport(word + cursor.restOfLine())) {
            return false;
        }
        throw cursor.error(column, "found " + Line.quote(word) + "; expected a number");
    }

    /** A wrapped solution is told from pairs, tables and several boards by having no number twice. */
    private boolean isPermutation() {
        BitSet seen = new BitSet();
        for (int i = 0; i < numbers.size(); i++) {
            seen.set(numbers.get(i) + 1);
        }
        return seen.cardinality() == numbers.size();
    }
}
