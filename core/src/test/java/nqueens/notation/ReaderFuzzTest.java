package nqueens.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import nqueens.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Any bytes give a board or a message. */
class ReaderFuzzTest {
    private static final String ALPHABET = "0123456789  \n\n\t,,;[](){}\"'.-_QqXx#*/|+=:%$abn\u265b\u0000\ud83d";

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
        Random random = new Random(7);
        int read = 0;
        for (int round = 0; round < 60_000; round++) {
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
        assertThat(read).isBetween(1000, 59_000);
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

    /** The limit only tells a hang from an answer: quadratic time would take hours. */
    @Test
    @Timeout(120)
    void longRunsOfOneThingDoNotHang() throws IOException {
        for (String start : List.of("", "1 ", "Q.\n", "[[0", "title ", "letting n = 4\n", "# ")) {
            for (String unit : List.of(
                    " ", ",", ";", "#", ".", "1", "Q", "a", "/", "1/", "\"", "\t", "|", "-", "\n#", "0 ", "a1 ")) {
                boolean read = reads((start + unit.repeat(200_000) + "!").getBytes(UTF_8));
                assertThat(read && start.isEmpty()).isFalse();
            }
        }
    }

    private static boolean reads(byte[] bytes) throws IOException {
        try {
            return new BoardReader().read(new ByteArrayInputStream(bytes)).size() > 0;
        } catch (BadInputException refusal) {
            assertThat(refusal.getMessage())
                    .hasSizeLessThan(300)
                    .containsPattern("line \\d|item \\d|no board|^n is|at most")
                    .doesNotContainPattern("\\p{Cntrl}");
            return false;
        } catch (RuntimeException | StackOverflowError crash) {
            throw new AssertionError(new String(bytes, 0, Math.min(300, bytes.length), UTF_8), crash);
        }
    }
}
