package nqueens.notation;

import static nqueens.notation.Cursor.END;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Parses names with values, which is all that JSON objects, Essence Prime parameters and MiniZinc data are here. */
final class Assignments {
    private static final String COMMENTS = "#%$/`";
    private static final int DEEPEST = 16;
    private static final Set<String> NUMERIC = Set.of("n", "m", "numdiags", "board", "row", "col");
    private static final Set<String> PAIRED = Set.of("blocks", "init", "diags", "queens");

    /** A value: its numbers if its name is a known one, flattened; or its word, if it is a single word or string. */
    record Value(long line, Numbers numbers, String word) {}

    private final Cursor cursor;
    private final Map<String, Value> values = new LinkedHashMap<>();

    private Assignments(Cursor cursor) {
        this.cursor = cursor;
    }

    static Map<String, Value> parse(Cursor cursor, boolean json) {
        Assignments parser = new Assignments(cursor);
        parser.skip(json ? "" : ",;");
        if (json && !cursor.take('{')) {
            throw cursor.unexpected("'{'");
        }
        for (parser.skip(",;"); json ? !cursor.take('}') : cursor.peek() != END; parser.skip(",;")) {
            parser.assignment();
        }
        parser.skip(",;");
        if (cursor.peek() != END) {
            throw cursor.unexpected("nothing after the object");
        }
        return parser.values;
    }

    private void assignment() {
        String name = name();
        if (name.equals("letting")) {
            skip("");
            name = name();
        }
        long line = cursor.line();
        skip("");
        if (!cursor.take('=') && !cursor.take(':') && !cursor.word().equalsIgnoreCase("be")) {
            throw Line.error(line, "found " + Line.quote(name) + " with no value; expected a name, '=' and a value");
        }
        skip("");
        Numbers numbers = new Numbers();
        String word = "";
        if (PAIRED.contains(name)) {
            list(() -> pair(numbers));
        } else if (NUMERIC.contains(name) && cursor.peek() == '[') {
            list(() -> add(numbers));
        } else if (NUMERIC.contains(name) && cursor.peek() != 'n') {
            add(numbers);
        } else {
            word = other();
        }
        if (values.put(name, new Value(line, numbers, word)) != null) {
            throw Line.error(line, "found " + Line.quote(name) + " a second time; expected it once");
        }
        if (values.size() > 1000) {
            throw Line.error(line, "found over 1000 names; expected a board or a puzzle");
        }
    }

    private String name() {
        String name = isAtQuote() ? string() : cursor.word();
        if (name.isEmpty()) {
            throw cursor.unexpected("a name");
        }
        return name.toLowerCase(Locale.ROOT);
    }

    private void list(Runnable item) {
        int closer = cursor.take('[') ? ']' : cursor.take('(') ? ')' : END;
        if (closer == END) {
            throw cursor.unexpected("'['");
        }
        for (skip(""); !cursor.take((char) closer); skip("")) {
            item.run();
            skip("");
            if (!cursor.take(',')) {
                cursor.take(';');
            }
        }
    }

    private void pair(Numbers numbers) {
        int before = numbers.size();
        list(() -> add(numbers));
        if (numbers.size() != before + 2) {
            throw cursor.error(cursor.column() - 1, "found " + (numbers.size() - before) + " numbers; expected a pair");
        }
    }

    private void add(Numbers numbers) {
        boolean quoted = cursor.take('"');
        numbers.add(cursor.number(), cursor.line());
        if (quoted && !cursor.take('"')) {
            throw cursor.unexpected("a closing quote");
        }
    }

    /** Skips a value of any shape, without storing it. */
    private String other() {
        String word = "";
        int depth = 0;
        do {
            skip(depth > 0 ? ",:" : "");
            int next = cursor.peek();
            if (next == '[' || next == '{' || ((next == ']' || next == '}') && depth > 0)) {
                depth += next == '[' || next == '{' ? 1 : -1;
                if (depth > DEEPEST) {
                    throw cursor.error(cursor.column(), "found brackets more than " + DEEPEST + " deep");
                }
                cursor.next();
            } else {
                word = isAtQuote() ? string() : scalar();
            }
        } while (depth > 0);
        return word;
    }

    private String scalar() {
        long column = cursor.column();
        String word = cursor.word();
        while (cursor.take('-') || cursor.take('+') || cursor.take('.')) {
            cursor.word();
        }
        if (cursor.column() == column) {
            throw cursor.unexpected("a value");
        }
        return word;
    }

    private boolean isAtQuote() {
        return cursor.peek() == '"' || cursor.peek() == '\'';
    }

    private String string() {
        StringBuilder text = new StringBuilder();
        for (char quote = (char) cursor.next(); !cursor.take(quote); ) {
            cursor.take('\\');
            if (cursor.peek() == END || cursor.peek() == '\n') {
                throw cursor.unexpected("a closing quote");
            }
            char next = (char) cursor.next();
            if (text.length() < 64) {
                text.append(next);
            }
        }
        return text.toString();
    }

    private void skip(String punctuation) {
        for (cursor.skipBlanks(COMMENTS); cursor.peek() != END && punctuation.indexOf(cursor.peek()) >= 0; ) {
            cursor.next();
            cursor.skipBlanks(COMMENTS);
        }
    }
}
