package nqueens.notation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nqueens.BadInputException;
import nqueens.Puzzle;
import nqueens.Remark;
import nqueens.Square;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The rules of "How a reading is chosen" in the manual, on thousands of texts whose meaning is known. */
@Tag("one-jdk")
class OrdinaryTextsTest {
    private static List<Entry> read(OrdinaryText written, String text) {
        return KindsOfTextTest.reader(written.job()).readAll(text, "").toList();
    }

    private static List<String> each(List<Entry> entries, Function<Reading, String> words) {
        return entries.stream()
                .map(entry -> {
                    try {
                        return words.apply(entry.reading());
                    } catch (BadInputException refusal) {
                        return "refused";
                    }
                })
                .toList();
    }

    /** Its squares as they are drawn. */
    static String meaning(Reading reading) {
        Puzzle shown = reading.by() == Orientation.ROWS
                ? reading.puzzle()
                : reading.puzzle().transposed();
        return Position.describe(shown.size(), shown.queens(), shown.blocked());
    }

    private static String shape(Reading reading) {
        return reading.notation() + " of " + reading.size();
    }

    private static boolean namesAnotherReading(Entry entry) {
        return !entry.isReadable()
                || entry.reading().remarks().stream().anyMatch(note -> note.cause() == Remark.Cause.AMBIGUOUS);
    }

    /** Each check returns what went wrong, or nothing. */
    private static void assertOfEveryText(Function<OrdinaryText, String> check) {
        List<String> faults = OrdinaryText.all()
                .map(text -> check.apply(text).isEmpty() ? "" : text + check.apply(text) + "\n")
                .filter(fault -> !fault.isEmpty())
                .toList();
        assertThat(faults.stream().limit(12)).as(faults.size() + " texts fail").isEmpty();
    }

    @Test
    void noneIsMisread() {
        assertOfEveryText(written -> {
            List<Entry> entries = read(written, written.text());
            List<String> read = each(entries, OrdinaryTextsTest::meaning);
            boolean isRight = read.equals(written.meanings())
                    || read.equals(List.of("refused"))
                    || (written.isTie() && entries.stream().anyMatch(OrdinaryTextsTest::namesAnotherReading));
            return isRight ? "" : "was read as " + read;
        });
    }

    @Test
    void whatASpreadsheetPandasOrMarkdownMakesIsRead() {
        assertOfEveryText(written -> read(written, written.text()).stream()
                .filter(entry -> written.isMachineMade() && !entry.isReadable())
                .map(KindsOfTextTest::describe)
                .findFirst()
                .orElse(""));
    }

    /** The ordinary texts are sparse. Crowded rows can look like labels, headers, rules or comments. */
    @Test
    void aCrowdedGridIsReadAsItIsDrawn() {
        Random random = new Random(1);
        List<String> faults = new ArrayList<>();
        for (int i = 0; i < 20_000; i++) {
            int n = 3 + random.nextInt(4);
            String marks = List.of("01X", ".QX", ".Q#", "-QX", "_Qx", "0Q#").get(random.nextInt(6));
            String separator = List.of("", " ", ",", ";", "\t", "|").get(random.nextInt(6));
            int[] cells = random.ints((long) n * n, -3, 3)
                    .map(cell -> Math.max(0, cell))
                    .toArray();
            String text = IntStream.range(0, n)
                    .mapToObj(row -> IntStream.range(0, n)
                            .mapToObj(column -> Character.toString(marks.charAt(cells[row * n + column])))
                            .collect(Collectors.joining(separator)))
                    .collect(Collectors.joining("\n"));
            List<String> read =
                    each(new BoardReader().forPuzzles().readAll(text, "").toList(), OrdinaryTextsTest::meaning);
            if (!read.equals(List.of(Position.describe(n, squaresWith(1, cells, n), squaresWith(2, cells, n))))) {
                faults.add(text + "\nwas read as " + read + "\n");
            }
        }
        assertThat(faults.stream().limit(25)).as(faults.size() + " grids fail").isEmpty();
    }

    private static List<Square> squaresWith(int mark, int[] cells, int n) {
        return IntStream.range(0, cells.length)
                .filter(i -> cells[i] == mark)
                .mapToObj(i -> new Square(i / n, i % n))
                .toList();
    }

    @Tag("slow")
    @Test
    void movingOneQueenChangesNoShape() {
        assertOfEveryText(written -> {
            OrdinaryText moved = written.withOneQueenMoved();
            List<String> before = each(read(written, written.text()), OrdinaryTextsTest::shape);
            List<String> after = each(read(moved, moved.text()), OrdinaryTextsTest::shape);
            // A puzzle whose queens then attack each other is refused if it could mean something else.
            boolean mayBeRefused = written.job().startsWith("puzzle")
                    && read(moved, moved.text()).stream().allMatch(OrdinaryTextsTest::isRefusedAsAmbiguous);
            return before.equals(after) || written.isTie() || moved.isTie() || mayBeRefused
                    ? ""
                    : "is " + before + ", but\n" + moved + "is " + after;
        });
    }

    private static boolean isRefusedAsAmbiguous(Entry entry) {
        return KindsOfTextTest.describe(entry).matches("refused: .*attack each other.*");
    }

    @Tag("slow")
    @Test
    void commentsAndBlankLinesAroundABoardChangeNothing() {
        List<String> asides = List.of(
                "\n", "\n\n\n", "# 1 0\n", "// 4\n\n", "% Q . .\n", "#\n# 8 queens\n#\n", "/* 1\n2 */\n", "  \n");
        assertOfEveryText(written -> {
            String aside = asides.get((int) (written.seed() % asides.size()));
            List<String> plain = each(read(written, written.text()), OrdinaryTextsTest::meaning);
            List<String> read = each(read(written, aside + written.text() + "\n" + aside), OrdinaryTextsTest::meaning);
            return read.equals(plain) ? "" : "between '" + aside + "' was read as " + read;
        });
    }
}
