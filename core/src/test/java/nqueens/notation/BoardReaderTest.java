package nqueens.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nqueens.notation.Orientation.COLUMNS;
import static nqueens.notation.Orientation.ROWS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.Oracle;
import nqueens.Puzzle;
import nqueens.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardReaderTest {
    private static final BoardReader READER = new BoardReader();
    private static final Board FOUR = Board.of(1, 3, 0, 2);

    @ParameterizedTest
    @CsvFileSource(resources = "/inputs/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void readsTheSamples(String file, String by, String board, long attackingPairs) throws IOException {
        Reading reading = READER.read(new ByteArrayInputStream(Oracle.bytes("/inputs/" + file)));
        assertThat(reading.by()).hasToString(by);
        assertThat(reading.board()).hasToString("[" + board.replace(",", ", ") + "]");
        assertThat(reading.board().attackingPairs()).isEqualTo(attackingPairs);
    }

    static Stream<String> waysToWriteFour() {
        return Stream.of(
                "[1, 3, 0, 2]",
                "1 3 0 2",
                "(1,3,0,2)",
                "1;3;0;2",
                "[1 3 0 2]",
                "{1, 3, 0, 2}",
                "1\t3\t0\t2",
                "array([1., 3., 0., 2.])",
                "np.array([1, 3, 0, 2], dtype=np.int32)",
                "1.000e+00\n3.000e+00\n0.000e+00\n2.000e+00",
                "1\n3\n0\n2",
                "1,\n3,\n0,\n2,",
                "\"1\",\"3\",\"0\",\"2\"",
                "2 4 1 3",
                "1302",
                "1,3,0,2,,,",
                "[1, 3,\n 0, 2]",
                "board = [1, 3, 0, 2];",
                "Solution: 1 3 0 2",
                "base 1: [2, 4, 1, 3]",
                "4\n1 3 0 2",
                "n = 4\n[1, 3, 0, 2]",
                "1 3 0 2 # mine",
                "// mine\n1 3 0 2",
                "# 1 0\n[1, 3, 0, 2]",
                "[[1, 3, 0, 2]]",
                ". Q . .\n. . . Q\nQ . . .\n. . Q .",
                ".Q..\n...Q\nQ...\n..Q.",
                "0100\n0001\n1000\n0010",
                "_q__\n___q\nq___\n__q_",
                "- \u265b - -\n- - - \u265b\n\u265b - - -\n- - \u265b -",
                "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
                "4\n.*..\n...*\n*...\n..*.",
                "4\n0100\n0001\n1000\n0010",
                "[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]",
                "0.00E+00;1.00E+00;0;0\n0;0;0;1.00E+00\n1E+00;0;0;0\n0;0;1.0;0",
                "[0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]",
                "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
                "array([[0, 1, 0, 0],\n       [0, 0, 0, 1],\n       [1, 0, 0, 0],\n       [0, 0, 1, 0]])",
                "[0, 1, 0, 0]\n[0, 0, 0, 1]\n[1, 0, 0, 0]\n[0, 0, 1, 0]",
                "[['.','Q','.','.'],['.','.','.','Q'],['Q','.','.','.'],['.','.','Q','.']]",
                "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
                ",Q,,\n,,,Q\nQ,,,\n,,Q,",
                "\tQ\t\t\n\t\t\tQ\nQ\t\t\t\n\t\tQ\t",
                ";1;;\n;;;1\n1;;;\n;;1;",
                ",,Q,,\n,,,,Q\n,Q,,,\n,,,Q,",
                ",Q,,,\n,,,Q,\nQ,,,,\n,,Q,,",
                "0,1,0,0,\n0,0,0,1,\n,,,,\n1,0,0,0,\n0,0,1,0,",
                ",0,1,2,3\n0,0,1,0,0\n1,0,0,0,1\n2,1,0,0,0\n3,0,0,1,0",
                "4 . Q . .\n3 . . . Q\n2 Q . . .\n1 . . Q .\n  a b c d",
                "+-+-+-+-+\n| |Q| | |\n+-+-+-+-+\n| | | |Q|\n+-+-+-+-+\n|Q| | | |\n+-+-+-+-+\n| | |Q| |\n+-+-+-+-+",
                "+----+\n|.Q..|\n|...Q|\n|Q...|\n|..Q.|\n+----+",
                "---------\n| |Q| | |\n---------\n| | | |Q|\n---------\n|Q| | | |\n---------\n| | |Q| |\n---------",
                ". Q . .  # first\n. . . Q\nQ . . .\n. . Q .",
                "[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]",
                "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]",
                "[\n  \".Q..\",\n  \"...Q\",\n  \"Q...\",\n  \"..Q.\"\n]",
                "a2 b4 c1 d3",
                "Qa2, Qb4, Qc1, Qd3",
                "A2\nB4\nC1\nD3",
                "1Q2/3Q/Q3/2Q1",
                "1q2/3q/q3/2q1 w - - 0 1",
                "{\"n\": 4, \"by\": \"rows\", \"board\": [1, 3, 0, 2], \"trace\": [{\"a\": [1.5e-3, null]}]}");
    }

    @ParameterizedTest
    @MethodSource("waysToWriteFour")
    void readsEveryFormHoweverItWasSaved(String text) throws IOException {
        for (String saved : List.of(
                text,
                text.replace("\n", "\r\n") + "\r\n",
                text.replace("\n", "\r"),
                "\n\n" + text.replace("\n", "\n\n") + "\n\n",
                "My 4-queens board\n" + text,
                "```text\n" + text + "\n```",
                "# a comment\n#\n" + text + "\n# the end\n",
                "4 queens, first try\n\n" + text)) {
            Reading reading = READER.read(saved);
            assertThat(reading.board()).as(saved).isEqualTo(FOUR);
            assertThat(reading.by()).isEqualTo(ROWS);
        }
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE")) {
            for (String mark : List.of("", "\ufeff")) {
                byte[] bytes = (mark + text).getBytes(Charset.forName(charset));
                assertThat(READER.read(new ByteArrayInputStream(bytes)).board()).isEqualTo(FOUR);
            }
        }
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("", "holds no board"),
                arguments("hello", "line 1: found 'hello'"),
                arguments("1 3 x 2", "line 1, item 3: found 'x'; expected a number"),
                arguments("1 3 9 2", "line 1, item 3: found 9; expected a column from 1 to 4"),
                arguments("[1, 3, 0, 4]", "also has a 0"),
                arguments("1,5 2,5 3,5", "--size"),
                arguments("1,3 0 2", "found '3 0 2'"),
                arguments("1,3,,2", "empty item"),
                arguments("1 3 -2 0", "item 3: found -2"),
                arguments("1.5 0", "expected a whole number"),
                arguments("[1, 3, 0, 2", "expected ']'"),
                arguments("[1, 3, 0, 2]\n[2, 0, 3, 1]", "line 2: found a second board"),
                arguments("1 3 0 2\n2 0 3 1", "line 2: found a second board"),
                arguments("99999999999 1", "too large"),
                arguments("43294323", "found 9; expected a row from 1 to 8"),
                arguments(".Q..\n...Q\nQ..\n..Q.", "line 3: the grid is ragged: this row has 3 squares; expected 4"),
                arguments(".Q..\n...Q\nQ...", "3 rows of 4 squares"),
                arguments(". Q . .\n. . z Q\nQ . . .\n. . Q .", "line 2, item 3: found 'z'"),
                arguments("0 1 0 0\n0 0 0 2\n1 0 0 0\n0 0 1 0", "line 2, item 4: found '2'"),
                arguments("5\n.Q..\n...Q\nQ...\n..Q.", "line 2: the board has size 4, but the number above it is 5"),
                arguments("Qb4, Qd5", "--size"),
                arguments("a2 a2", "a second time"),
                arguments("1Q2/3Q/Q4/2Q1", "item 3: this FEN rank has 5 squares"),
                arguments("1K2/3Q/Q3/2Q1", "found 'K'"),
                arguments(". *  0\n* .  1\n\n0 1\n\n[0, 1]", "different boards"),
                arguments("letting n = 4\nletting blocks = [[0,1]]", "line 2, item 1: found 0"),
                arguments("letting n = 4\nletting rooks = [[1,1]]", "found 'rooks'"),
                arguments("n = 4; m = 3; row = [1,2]; col = [1,2];", "m is 3, but row has 2"),
                arguments("{\"n\": 4, \"blocks\": [[1, 2, 3]]}", "expected a pair"),
                arguments("num(1). num(3).", "expected num(2)"),
                arguments("[".repeat(100_000), "and no board"),
                arguments("{\"a\": " + "[".repeat(100_000), "over 200 brackets"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void namesTheFault(String text, String message) {
        assertThatThrownBy(() -> READER.read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void saysWhatItGuessed() {
        assertThat(READER.read("1 3 1 2").notes()).singleElement().asString().contains("--base 1");
        assertThat(READER.base(1).read("1 3 1 2").board()).isEqualTo(Board.of(0, 2, 0, 1));
        Reading leading = READER.read("4\n1\n3\n0\n2");
        assertThat(leading.board()).isEqualTo(Board.of(4, 1, 3, 0, 2));
        assertThat(leading.notes()).singleElement().asString().contains("if the first is n");
        Reading oneBased = READER.read("2 4 1 3");
        assertThat(List.of(oneBased.notation(), oneBased.base(), oneBased.by()))
                .containsExactly(Notation.LIST, 1, ROWS);
    }

    @Test
    void aMarkOrAMarginThatMayMeanSomethingElseGetsANote() {
        assertThat(READER.forBoards().read(".Q..\n...Q\nX...\n..Q.").notes())
                .singleElement()
                .asString()
                .contains("as blocked squares");
        Reading sheet = READER.forPuzzles().read(",,,,\n,,Q,,\n,,,,\n,,,X,\n,,,,");
        assertThat(sheet.size()).isEqualTo(5);
        assertThat(sheet.notes()).singleElement().asString().contains("--size 4");
    }

    @Test
    void directionTurnsPicturesButNotBareLists() {
        assertThat(READER.by(COLUMNS).read("1 3 0 2").board()).isEqualTo(FOUR);
        assertThat(READER.by(COLUMNS).read(".Q..\n...Q\nQ...\n..Q.").board()).isEqualTo(Board.of(2, 0, 3, 1));
        assertThat(READER.by(ROWS).read("by columns: [2, 0, 3, 1]").board()).isEqualTo(FOUR);
    }

    @Test
    void anotherArrangementIsReadButIsNoBoard() {
        Reading reading = READER.read("QQ.\n...\n.Q.");
        assertThat(reading.queens()).hasSize(3);
        assertThatThrownBy(reading::board).hasMessageContaining("row 0 (counting from 0) has 2 queens");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# . .\n. . .\n. # #",
                "#..\n...\n.##",
                "X,,\n,,\n,x,x",
                "letting n = 3\nletting blocks = [[1,1],\n[3,2],\n[3,3],\n]",
                "language ESSENCE' 1.0\n$ mine\nletting n be 3\nletting blocks be [[1,1],[3,2],[3,3]]",
                "{\"n\": 3, \"blocks\": [[0, 0], [2, 1], [2, 2]]}",
                "% mine\nn = 3; m = 3; row = [1,3,3]; col = [1,2,3];",
                "num(1). num(2). num(3).\nblock(1,1). block(3,2).\nblock(3, 3).",
                "num(1..3). block(1,1). block(3,2). block(3,3)."
            })
    void readsBlockedSquares(String text) {
        assertThat(READER.read(text).puzzle())
                .isEqualTo(Puzzle.of(3).withBlocked(List.of(new Square(0, 0), new Square(2, 1), new Square(2, 2))));
    }

    @Test
    void readsTheOtherConstraints() {
        assertThat(READER.read("##\n..").puzzle().blocked()).hasSize(2);
        assertThat(READER.starIsBlocked(true).read("*.\n.*").puzzle().blocked()).hasSize(2);
        Puzzle fixed = Puzzle.of(4).withQueens(List.of(new Square(1, 3)));
        for (String text :
                List.of("[-1, 3, -1, -1]", "-1\n3\n-1\n-1", "letting n = 4\nletting init = [[1, 3]]", "n = 4\nd3")) {
            assertThat(READER.read(text).puzzle()).isEqualTo(fixed);
        }
        String diagonals = "n =  4\nnumdiags =  2\ndiags =  [[4, 1], [2, 0]]";
        assertThat(READER.read(diagonals).puzzle())
                .isEqualTo(Puzzle.of(4).withExcludedRising(4).withExcludedFalling(2));
        assertThat(READER.diagonals(1).read(diagonals).puzzle())
                .isEqualTo(Puzzle.of(4).withExcludedRising(4));
    }

    @ParameterizedTest
    @ValueSource(strings = {", ", "\n"})
    void aLongListIsStreamed(String separator) throws IOException {
        int[] columns = Oracle.randomColumns(2_500_000, 1);
        columns[0] = 0;
        String text = Arrays.stream(columns).mapToObj(Integer::toString).collect(Collectors.joining(separator));
        assertThat(READER.read(new ByteArrayInputStream(text.getBytes(UTF_8)))
                        .board()
                        .equals(Board.adopt(columns)))
                .isTrue();
    }
}
