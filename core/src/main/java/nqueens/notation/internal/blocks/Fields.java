package nqueens.notation.internal.blocks;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.notation.internal.blocks.Row.Sort;
import nqueens.notation.internal.lines.Marks;
import nqueens.notation.internal.lines.PairSentences;
import nqueens.notation.internal.lines.Words;

/** What an object's fields hold: a pair, pairs, one board or puzzle, or lists that may be boards. */
public final class Fields {
    public static final List<String> CONSTRAINTS = List.of("blocks", "init", "diags", "numdiags", "row", "col", "m");
    public static final List<String> BOARDS = List.of("board", "q", "queens", "solution");

    private Fields() {}

    /** A row and a column that are single numbers are one square, and no lists of blocked ones. */
    public static boolean hasConstraints(List<Field> fields) {
        return fields.stream().anyMatch(field -> CONSTRAINTS.contains(field.name()) && !field.isWord());
    }

    static List<Block> blocksOf(List<Field> fields, long line, String label, String text, boolean wantsPuzzle) {
        Numbers pairs = pairsIn(fields, line);
        if (pairs.size() > 0) {
            Row row = Row.of(line, label, text, '{', pairs).as(Sort.PAIRS);
            return pairs.size() > 2 ? List.of(row, Block.END) : List.of(row);
        }
        return holdOneBoard(fields, wantsPuzzle)
                ? List.of(new Block.Names(line, fields, true))
                : listsIn(fields, wantsPuzzle);
    }

    /** Those of {"row": 0, "col": 1}, or of {0: 1, 1: 3} or {"Q1": 2, "Q2": 4}; or else none. */
    private static Numbers pairsIn(List<Field> fields, long line) {
        List<Field> axes = fields.stream()
                .filter(field -> PairSentences.isAxis(field.name()))
                .toList();
        IntStream numbers = IntStream.empty();
        if (axes.size() == 2 && axes.stream().allMatch(Fields::isNumber)) {
            int row = PairSentences.isColumnAxis(axes.get(0).name()) ? 1 : 0;
            numbers = Stream.of(axes.get(row), axes.get(1 - row)).mapToInt(field -> Cells.number(field.word()));
        } else if (fields.stream()
                .allMatch(
                        field -> isNumber(field) && Marks.hasAny(field.name(), Marks.DIGITS) && indexOf(field) >= 0)) {
            numbers = fields.stream().flatMapToInt(field -> IntStream.of(indexOf(field), Cells.number(field.word())));
        }
        return Numbers.of(numbers, line);
    }

    private static int indexOf(Field field) {
        return Cells.asLabel(field.name());
    }

    private static boolean isNumber(Field field) {
        return Cells.number(field.word()) != Cells.NO_NUMBER;
    }

    private static boolean holdOneBoard(List<Field> fields, boolean wantsPuzzle) {
        boolean hasSize = fields.stream().anyMatch(field -> field.name().equals("n"));
        for (Field field : fields) {
            Numbers list = BOARDS.contains(field.name()) ? field.list() : null;
            if ((list != null && list.size() > 0)
                    || (field.name().equals("board") && field.word().equals("null"))) {
                return true;
            }
            hasSize &= !field.name().equals("board");
        }
        return hasConstraints(fields) || (hasSize && (wantsPuzzle || fields.size() == 1));
    }

    /** If any field has a board's name, the others are statistics. */
    private static List<Block> listsIn(List<Field> fields, boolean wantsPuzzle) {
        boolean namesABoard = fields.stream().anyMatch(field -> namesBoards(field) && !field.isWord());
        String size = fields.stream()
                .filter(field -> field.name().equals("n"))
                .map(field -> "n=" + field.word() + " ")
                .findFirst()
                .orElse("");
        List<Block> blocks = new ArrayList<>();
        for (Field field : fields) {
            String word = field.word();
            if (field.isWord() && (namesBoards(field) || field.name().equals("fen")) && !Words.areIn(word)) {
                String data = word.replace("[", "").replace("]", "");
                blocks.add(
                        word.contains("/")
                                ? new Block.Fen(field.line(), word)
                                : Row.from(field.line(), field.name() + ": ", word, data));
            } else if (!namesABoard
                    || namesBoards(field)
                    || wantsPuzzle
                    || field.blocks().stream().anyMatch(Block.Names.class::isInstance)) {
                field.blocks().forEach(block -> blocks.add(block instanceof Row row ? row.after(size) : block));
            }
            if (!blocks.isEmpty()) {
                blocks.add(Block.END);
            }
        }
        return blocks;
    }

    private static boolean namesBoards(Field field) {
        return BOARDS.contains(field.name())
                || field.name().equals("boards")
                || field.name().equals("solutions");
    }
}
