package nqueens.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.Square;

/** Answer set programming facts, counting from 1: {@code num(1..8).}, {@code block(2,3).} and {@code queen(1,1).} */
final class FactsReader {
    private static final String COMMENTS = "%#/`";
    private static final Pattern FACT = Pattern.compile("(?i)(num|block|queen)\\s*+\\(\\s*+\\d");

    private final Cursor cursor;
    private final List<int[]> ranges = new ArrayList<>();
    private final Numbers blocks = new Numbers();
    private final Numbers queens = new Numbers();

    private FactsReader(Cursor cursor) {
        this.cursor = cursor;
    }

    static boolean begins(Line line) {
        return FACT.matcher(line.start()).lookingAt();
    }

    static Reading read(Cursor cursor, Hints hints) {
        long firstLine = cursor.line();
        FactsReader reader = new FactsReader(cursor);
        for (cursor.skipBlanks(COMMENTS); cursor.peek() != Cursor.END; cursor.skipBlanks(COMMENTS)) {
            reader.fact();
        }
        int n = reader.ranges.isEmpty() && hints.size() != null ? hints.size() : reader.size(firstLine);
        BadInputException.requireSize(n, Board.MAX_SIZE, "a board");
        Puzzle puzzle = Puzzle.of(n).withQueens(squares(reader.queens, n)).withBlocked(squares(reader.blocks, n));
        return Reading.ofShown(Notation.ASP, 1, puzzle);
    }

    private void fact() {
        long column = cursor.column();
        String name = cursor.word().toLowerCase(Locale.ROOT);
        if (!name.equals("num") && !name.equals("block") && !name.equals("queen")) {
            String expected = "num, block or queen";
            throw name.isEmpty()
                    ? cursor.unexpected(expected)
                    : cursor.error(column, "found " + Line.quote(name) + "; expected " + expected);
        }
        expect('(');
        int first = cursor.integer();
        if (name.equals("num")) {
            int last = first;
            if (cursor.take('.')) {
                expect('.');
                last = cursor.integer();
            }
            ranges.add(new int[] {first, last});
        } else {
            Numbers squares = name.equals("block") ? blocks : queens;
            squares.add(first, cursor.line());
            expect(',');
            squares.add(cursor.integer(), cursor.line());
        }
        expect(')');
        cursor.take('.');
    }

    private void expect(char wanted) {
        cursor.skipBlanks(COMMENTS);
        if (!cursor.take(wanted)) {
            throw cursor.unexpected("'" + wanted + "'");
        }
        cursor.skipBlanks(COMMENTS);
    }

    private int size(long firstLine) {
        ranges.sort((a, b) -> Integer.compare(a[0], b[0]));
        int n = 0;
        for (int[] range : ranges) {
            if (range[0] < 1 || range[0] - 1 > n) {
                throw Line.error(firstLine, "found num(" + range[0] + "); expected num(" + (n + 1L) + ") next");
            }
            n = Math.max(n, range[1]);
        }
        if (n == 0) {
            throw Line.error(firstLine, "the facts do not say how large the board is; give num(1..n), or --size");
        }
        return n;
    }

    private static List<Square> squares(Numbers numbers, int n) {
        numbers.requireWithin(1, n, "a row or column from 1 to " + n);
        List<Square> squares = new ArrayList<>();
        for (int i = 0; i < numbers.size(); i += 2) {
            squares.add(new Square(numbers.get(i) - 1, numbers.get(i + 1) - 1));
        }
        return squares;
    }
}
