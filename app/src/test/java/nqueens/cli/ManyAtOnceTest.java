package nqueens.cli;

import static nqueens.cli.Ran.queens;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import nqueens.internal.words.Text;
import nqueens.notation.BoardReader;
import nqueens.search.Auto;
import nqueens.search.Request;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManyAtOnceTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private static List<String> field(Ran ran, String name) {
        return ran.jsonLines().stream().map(line -> line.path(name).asText()).toList();
    }

    @Test
    void aBinaryFileIsOneRefusal() throws IOException {
        Random random = new Random(1);
        for (int i = 0; i < 20; i++) {
            byte[] bytes = new byte[50_000];
            random.nextBytes(bytes);
            Ran ran = queens("check", Files.write(folder.resolve("binary"), bytes));
            assertThat(ran.status()).isEqualTo(2);
            assertThat(ran.out() + ran.err()).hasLineCount(1).contains("binary file");
        }
    }

    @Test
    void aMessageShowsATabAsASpace() {
        assertThat(Ran.piped("no\tboard\there", "check -").err()).contains("'no board here'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"list", "grid", "digits", "squares", "fen", "leetcode", "csv", "json"})
    void whateverListPrintsIsCheckedBoardByBoard(String format) {
        for (String flags : List.of("1", "4", "8", "7 --by columns --base 1")) {
            String boards = queens("list " + flags + " --format " + format).out();
            Ran ran = Ran.piped(boards, "check - --complete --json");
            assertThat(field(ran, "solution"))
                    .as(flags)
                    .hasSize(Integer.parseInt(queens("count " + flags).out().strip()))
                    .containsOnly("true");
            assertThat(ran.jsonLines().stream().map(line -> line.get("board"))).doesNotHaveDuplicates();
            assertThat(ran.status()).isZero();
            assertThat(ran.err()).doesNotContain("queens:");
        }
    }

    @Test
    void aLogOfOurOwnReportsHasABoardForEach() {
        String log = queens("solve 6").out()
                + queens("check 43254323 --successors").out()
                + queens("solve 3").out()
                + queens("solve 50 --base 1").out()
                + queens("check 1,0").out()
                + queens("solve 5 --json").out();
        Ran ran = Ran.piped(log, "check - --json");
        assertThat(field(ran, "attackingPairs")).containsExactly("0", "17", "0", "1", "0");
        assertThat(ran.err()).isEqualTo("5 boards: 3 passed, 2 failed\n");
    }

    @Test
    void aFolderGetsAVerdictForEachFileAndTheWorstStatus() throws IOException {
        Path good = file("a.txt", "1 3 0 2");
        Path wrong = file("b/board.txt", "0 0 0 0");
        file(".hidden", "nonsense");
        assertThat(queens("check", good, good).status()).isZero();
        assertThat(queens("check", wrong, good).status()).isEqualTo(1);
        file("a0.bin", "\u0001\u0002\u0000\u0003 junk");
        file("c.txt", "");
        Ran ran = queens("check --json", folder);
        assertThat(ran.status()).isEqualTo(2);
        assertThat(field(ran, "status")).containsExactly("0", "2", "1", "2");
        assertThat(field(ran, "source").get(2)).isEqualTo(wrong.toString());
        assertThat(field(ran, "index")).containsOnly("1");
        assertThat(field(ran, "error").get(3)).contains("holds no board");
        assertThat(ran.err()).isEqualTo("4 boards: 1 passed, 1 failed, 2 refused\n");
    }

    @Test
    void aMissingFileOrAnEmptyFolderIsNamed() throws IOException {
        assertThat(queens("check", folder).err()).contains("holds no files");
        assertThat(queens("check", file("a.txt", "0"), "gone.txt").err()).contains("cannot read gone.txt");
        assertThat(queens("check 1 3 0 2").status()).isZero();
    }

    @Test
    void anEmptyBoardEarnsNoMarks() throws IOException {
        Path empty = file("empty.txt", "....\n....\n....\n....");
        assertThat(queens("check", empty).status()).isZero();
        assertThat(queens("check --complete", empty).status()).isEqualTo(1);
        assertThat(field(queens("check --complete --json --size 4", empty, file("one.txt", "0")), "status"))
                .containsExactly("1", "2");
    }

    @Test
    void aTableKeepsTextAsTextAndIsNotReadAsASubmission() throws IOException {
        file("a,\"b\".txt", "1 3 0 2\n1 3 9 2");
        Path marks = folder.resolve("marks.csv");
        for (int again = 0; again < 2; again++) {
            queens("check", folder, "-o", marks);
            String source = "\"" + folder.resolve("a,\"\"b\"\".txt") + "\"";
            assertThat(Files.readAllLines(marks))
                    .containsExactly(
                            "source,index,status,n,queens,attackingPairs,solution,verdict,error",
                            source + ",1,0,4,4,0,true,a solution,",
                            source
                                    + ",2,2,,,,,,\"line 2, item 3: found 9; expected a column from 1 to 4, as the list has 4 numbers\"");
        }
        assertThat(Text.csvCell("=cmd()")).isEqualTo("'=cmd()");
    }

    @Test
    void manyBoardsAreHeldToOnePuzzleThoughItComesThroughAPipe() throws IOException {
        Path boards = file("boards.txt", queens("list 8").out());
        assertThat(Ran.piped("b4 d5", "check " + boards + " --puzzle -").err())
                .isEqualTo("92 boards: 2 passed, 90 failed\n");
    }

    @Test
    void aFolderOfPuzzlesGivesWhatEachGivesAlone() throws IOException {
        List<String> counts = new ArrayList<>();
        List<String> boards = new ArrayList<>();
        for (int seed = 10; seed < 30; seed++) {
            Path puzzle = file(
                    seed + ".param",
                    queens("generate 8 --queens", seed % 4, "--seed", seed).out());
            counts.add(queens("count --puzzle", puzzle).out().strip());
            boards.add(queens("solve --seed 5 --json --puzzle", puzzle)
                    .json()
                    .get("board")
                    .toString());
        }
        Ran counted = queens("count --json --threads 3 --puzzle", folder);
        assertThat(field(counted, "count")).isEqualTo(counts).contains("0", "92");
        assertThat(counted.status()).isZero();
        Ran solved = queens("solve --json --seed 5 --threads 3 --puzzle", folder);
        assertThat(solved.jsonLines().stream().map(line -> line.get("board").toString()))
                .isEqualTo(boards);
        assertThat(solved.status()).isEqualTo(1);
        assertThat(new Auto()
                        .countAll(new BoardReader()
                                .readAll(folder)
                                .map(entry -> Request.of(entry.reading().puzzle())))
                        .map(result -> Long.toString(result.solutions())))
                .isEqualTo(counts);
    }

    @Test
    void aLimitIsForEachPuzzleAndGivingUpIsNoAnswer() throws IOException {
        file("a.json", "{\"n\": 40, \"init\": [[0, 0]]}");
        file("b.json", "{\"n\": 4, \"init\": [[0, 1]]}");
        Ran ran = queens("count --time-limit 0.5 --threads 1 --format csv --puzzle", folder);
        assertThat(ran.status()).isEqualTo(3);
        assertThat(ran.out()).contains("a.json,1,3,40,bitboard,,time-limit,", "b.json,1,0,4,exact-cover,1,,");
        file("c.txt", "nonsense");
        assertThat(queens("solve --max-steps 5 --puzzle", folder).err())
                .endsWith("3 puzzles: 1 solved, 1 given up, 1 refused\n");
    }
}
