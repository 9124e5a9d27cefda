package nqueens.notation.internal.blocks;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.notation.internal.blocks.Row.Sort;
import nqueens.notation.internal.lines.Faults;
import nqueens.notation.internal.lines.Marks;
import nqueens.notation.internal.lines.Words;

/** What stands in one pair of brackets, and the rows that it makes. */
final class Items {
    /** A longer list holds nothing but numbers. */
    private static final int MOST_WORDS = 1 << 20;

    private final char bracket;
    private final String label;
    private final String text;
    private final List<Field> fields = new ArrayList<>();
    private long line;
    private Numbers numbers = new Numbers();

    /** Empty while all the items are plain numbers. From then on, it has them all. */
    private List<String> words = new ArrayList<>();

    /** Whether it holds several rows, in brackets of their own or between semicolons. */
    private boolean isTable;

    private int itemsInRow;
    private char before = '[';
    private boolean hasCommas;
    private boolean hasSpaces;

    Items(char bracket, long line, String label, String text) {
        this.bracket = bracket;
        this.line = line;
        this.label = label;
        this.text = text;
    }

    char bracket() {
        return bracket;
    }

    boolean areNumbers() {
        return numbers.size() > 0 && words.isEmpty() && bracket != '(';
    }

    boolean hasABoard() {
        return fields.size() < Blocks.PAGE
                && fields.stream().anyMatch(field -> field.name().equals("board"));
    }

    void add(int number, long at) {
        passItem(at);
        if (words.isEmpty()) {
            numbers.add(number, at);
        } else {
            words.add(Integer.toString(number));
        }
    }

    void add(String word, long at) {
        int number = Cells.number(word);
        boolean isLong = numbers.size() + words.size() > MOST_WORDS;
        // None may be an empty square, and 0100 a row.
        if (number != Cells.NO_NUMBER && (isLong || (Cells.looksLikeANumber(word) && !Marks.hasOnly(word, "01")))) {
            add(number, at);
            return;
        } else if (isLong) {
            throw Faults.atItem(at, numbers.size() + 1L, "found " + Faults.quote(word) + "; expected a number");
        } else if (words.isEmpty()) {
            numbers.stream().forEach(each -> words.add(Integer.toString(each)));
        }
        words.add(word);
        passItem(at);
    }

    void add(Field field) {
        fields.add(field);
        before = ' ';
    }

    private void passItem(long at) {
        itemsInRow++;
        hasCommas |= before == ',';
        hasSpaces |= before == ' ';
        before = ' ';
        if (hasCommas && hasSpaces && words.isEmpty()) {
            throw Faults.at(at, "found commas between some numbers and spaces between others; expected one list");
        }
    }

    void passComma(long at) {
        if (before == ',' || before == '[') {
            add("", at);
        }
        before = ',';
    }

    void passLineEnd() {
        before = before == ' ' ? '\n' : before;
    }

    /** After several items, a semicolon or a bar ends a row, as in [0 1; 1 0]. */
    List<Block> passSemicolon(long at) {
        boolean endsARow = bracket != ' ' && (isTable || itemsInRow > 1);
        List<Block> row = endsARow ? rows(true) : List.of();
        if (endsARow) {
            isTable = true;
            clear();
            line = at;
        }
        itemsInRow = 0;
        before = ';';
        return row;
    }

    /** Beside a list, round brackets may hold its size or its cost. Other brackets hold one kind of thing. */
    void holdBrackets(long at) {
        requireNoItems(at);
        isTable = true;
        clear();
        before = '\n';
    }

    private void requireNoItems(long at) {
        if (bracket != '(' && itemsInRow > 0) {
            throw Faults.at(
                    at, "found brackets among other items; expected a number for each, or a pair of numbers for each");
        }
    }

    private void clear() {
        numbers = new Numbers();
        words = new ArrayList<>();
        itemsInRow = 0;
    }

    List<Block> close(boolean isInner, boolean wantsPuzzle) {
        if (!fields.isEmpty() && !isTable) {
            return Fields.blocksOf(fields, line, label, text, wantsPuzzle);
        }
        List<Block> blocks = new ArrayList<>(isTable && bracket == '(' ? List.of() : rows(isInner || isTable));
        if (isTable || blocks.size() > 1 || (!isInner && itemsInRow == 1)) {
            blocks.add(Block.END);
        }
        return blocks;
    }

    private List<Block> rows(boolean isInner) {
        if (words.isEmpty() && numbers.size() == 0) {
            return List.of();
        } else if (areRuns()) { // in a string as long as the grid is high, a space is a square
            return words.stream()
                    .map(run -> run.length() == words.size() ? run.replace(' ', '.') : run)
                    .<Block>map(
                            run -> Row.of(line, label, run, '"', Cells.of(run).all()))
                    .toList();
        } else if (!words.isEmpty() && words.stream().allMatch(word -> Cells.pairIn(word).length == 2)) {
            Numbers pairs = Numbers.of(words.stream().map(Cells::pairIn).flatMapToInt(IntStream::of), line);
            return List.of(Row.of(line, label, text, bracket, pairs).as(Sort.PAIRS));
        }
        Row row = words.isEmpty()
                ? Row.of(line, label, text, bracket, numbers.requireRoom())
                : Row.of(
                        line,
                        label,
                        text,
                        bracket,
                        words.stream().map(String::strip).toList());
        return List.of(isInner && row.hasNumbers(2) ? row.as(Sort.PAIRS) : row);
    }

    /** Whether each item is a whole row, as in [".Q..", "...Q"]. */
    private boolean areRuns() {
        return !words.isEmpty()
                && words.stream()
                        .allMatch(word -> (word.length() > 2 || word.length() == words.size())
                                && !Words.areIn(word)
                                && !Marks.hasAny(word, "23456789Nne")
                                && (Cells.number(word) == Cells.NO_NUMBER
                                        || (word.length() > 1 && Marks.hasOnly(word, "01"))));
    }
}
