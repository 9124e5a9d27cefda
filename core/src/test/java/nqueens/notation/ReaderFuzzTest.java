package nqueens.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import nqueens.BadInputException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Any bytes give a board or a message. */
@Tag("one-jdk")
class ReaderFuzzTest {
    private static final String ALPHABET = "0123456789  \n\n\t,,;[](){}\"'.-_QqXx#*/|+=:%$abn\u265b\u0000\ud83d";

    /** Each job in turn, and now and then a notation by name. */
    private static final List<BoardReader> READERS = Stream.of(Notation.values())
            .flatMap(notation -> Stream.of(
                    new BoardReader(),
                    new BoardReader().forBoards(),
                    new BoardReader().forPuzzles(),
                    new BoardReader().forPuzzles().size(4),
                    new BoardReader().notation(notation)))
            .toList();

    @Test
    void mutatedSamplesNeverCrash() throws IOException {
        List<String> samples = new ArrayList<>(BoardReaderTest.waysToWriteFour().toList());
        samples.addAll(List.of(
                "letting n = 3\nletting blocks = [[1,1],\n[3,2],\n]",
                "n = 3; m = 1; row = [1]; col = [2];",
                "num(1..3). block(1,1).",
                "n = 4\nnumdiags = 1\ndiags = [[4, 1]]",
                ". *  0\n* .  1\n\n0 1\n\n[1, 0]\nsolved by hand",
                ""));
        KindsOfTextTest.cases()
                .forEach(arguments -> samples.add((String) arguments.get()[0]));
        Random random = new Random(7);
        int read = 0;
        for (int round = 0; round < 20_000; round++) {
            StringBuilder text = new StringBuilder(samples.get(random.nextInt(samples.size())));
            for (int edits = 1 + random.nextInt(6); edits > 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                int to = Math.min(text.length(), at + random.nextInt(random.nextInt(10) == 0 ? 40 : 2));
                text.replace(
                        at,
                        to,
                        random.nextBoolean() ? "" : String.valueOf(ALPHABET.charAt(random.nextInt(ALPHABET.length()))));
            }
            read += reads(text.toString().getBytes(UTF_8)) ? 1 : 0;
        }
        assertThat(read).isBetween(350, 19_650);
    }

    @Test
    void randomBytesNeverCrash() throws IOException {
        Random random = new Random(8);
        int refused = 0;
        for (int round = 0; round < 5000; round++) {
            byte[] bytes = new byte[random.nextInt(60)];
            random.nextBytes(bytes);
            refused += reads(bytes) ? 0 : 1;
        }
        assertThat(refused).isGreaterThan(4900);
    }

    /** The limit only tells a hang from an answer: quadratic time would be far past it. */
    @Test
    @Timeout(120)
    void longRunsOfOneThingDoNotHang() throws IOException {
        for (String start : List.of("", "Q.\n", "[[0", "letting n = 4\n")) {
            for (String unit : List.of(
                    " ", ",", ";", "#", ".", "1", "Q", "a", "/", "1/", "\"", "\t", "|", "-", "\n#", "0 ", "a1 ", "[",
                    "(0, 1) ", "\n7 9", "\n%*", "\nc", "\n-", "\n,,", "\nn = 1")) {
                // A line costs far more than a character.
                int repeats = unit.contains("\n") ? 4000 : 40_000 / unit.length();
                byte[] bytes = (start + unit.repeat(repeats) + "!").getBytes(UTF_8);
                assertThat(new BoardReader()
                                .forPuzzles()
                                .readAll(new ByteArrayInputStream(bytes), "")
                                .count())
                        .as(start + unit)
                        .isPositive();
            }
        }
    }

    private static boolean reads(byte[] bytes) throws IOException {
        try {
            BoardReader reader = READERS.get(Math.floorMod(Arrays.hashCode(bytes), READERS.size()));
            return reader.readAll(new ByteArrayInputStream(bytes), "")
                            .map(Entry::reading)
                            .toList()
                            .size()
                    == 1;
        } catch (BadInputException refusal) {
            assertThat(refusal.getMessage())
                    .as(new String(bytes, UTF_8))
                    .hasSizeLessThan(300)
                    .containsPattern("line \\d|item \\d|no board|^n is|at most|^cannot read")
                    .doesNotContainPattern("\\p{Cntrl}");
            return false;
        } catch (RuntimeException | StackOverflowError crash) {
            throw new AssertionError(new String(bytes, 0, Math.min(300, bytes.length), UTF_8), crash);
        }
    }

    @Timeout(120)
    @ParameterizedTest
    @ValueSource(
            strings = {
                "[1, 3, 0, 2]\n",
                "[1,3,0,2] ",
                ".Q..\n...Q\nQ...\n..Q.\n\n",
                "2413\n",
                "{\"board\": [0]}\n",
                "0 1\n1 3\n2 0\n3 2\n"
            })
    void anEndlessTextIsReadOnlyAsFarAsItIsWanted(String board) {
        long[] given = {0};
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return board.charAt((int) (given[0]++ % board.length()));
            }

            @Override
            public int read(byte[] into, int from, int length) {
                for (int i = from; i < from + length; i++) {
                    into[i] = (byte) read();
                }
                return length;
            }
        };
        assertThat(new BoardReader()
                        .readAll(endless, "")
                        .limit(5000)
                        .filter(Entry::isReadable)
                        .count())
                .isEqualTo(5000);
        assertThat(given[0]).isLessThan(5000L * board.length() + (1 << 22));
    }
}
