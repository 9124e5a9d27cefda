package nqueens.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nqueens.BadInputException;
import nqueens.Oracle;
import nqueens.Outcome;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.count.internal.checkpoint.CheckpointFile;
import nqueens.count.internal.checkpoint.CheckpointFormat;
import nqueens.count.internal.checkpoint.CheckpointReader;
import nqueens.count.internal.checkpoint.Ledger;
import nqueens.count.internal.checkpoint.TaskSum;
import nqueens.count.internal.scheme.coloursplit.ColourSplitScheme;
import nqueens.count.internal.task.Scheme;
import nqueens.internal.files.AtomicFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckpointTest {
    private static final BigInteger Q8 = BigInteger.valueOf(92);

    @TempDir
    Path folder;

    private Path finished(int n) {
        Path file = folder.resolve("q" + n);
        ColourSplit.of(n).checkpoint(file).count();
        return file;
    }

    @ParameterizedTest
    @ValueSource(ints = {13, 14, 16})
    void aStoredCheckpointOfVersionOneResumes(int n) throws IOException {
        Path file = Files.write(folder.resolve("stored"), Oracle.bytes("/checkpoints/version-1-half-of-" + n + ".txt"));
        assertThat(ColourSplit.merge(List.of(file), false).total()).isEmpty();
        assertThat(ColourSplit.of(n).checkpoint(file).count().total())
                .contains(BigInteger.valueOf(Oracle.knownCount(n)));
    }

    /** Each file lacks a few tasks. The first is release 1's, whose scheme is no longer the default for its size. */
    @ParameterizedTest
    @CsvSource({"colour-split-1, 20", "necklace-1, 20", "necklace-1, 21"})
    void aStoredCheckpointResumesInItsOwnScheme(String scheme, int n) throws IOException {
        Path file = Files.write(
                folder.resolve("stored"), Oracle.bytes("/checkpoints/" + scheme + "-most-of-" + n + ".txt"));
        assertThat(ColourSplit.merge(List.of(file), false).total()).isEmpty();
        Count count = ColourSplit.of(n).checkpoint(file).count();
        assertThat(count.scheme()).isEqualTo(scheme);
        assertThat(count.total()).contains(BigInteger.valueOf(Oracle.knownCount(n)));
    }

    /** Release 2 wrote each as part 1 of 2: of 13 queens, or of 10 with one fixed on b4. */
    @ParameterizedTest
    @CsvSource({"colour-split-1, 13", "necklace-1, 13", "puzzle-split-1, 10", "bitboard-1, 10"})
    void aCheckpointOfTheSecondReleaseResumes(String scheme, int n) throws IOException {
        Path file = Files.write(folder.resolve("stored"), Oracle.bytes("/checkpoints/release-2-" + scheme + ".txt"));
        Puzzle puzzle = Puzzle.of(n).withQueens(n == 10 ? List.of(new Square(6, 1)) : List.of());
        assertThat(ColourSplit.merge(List.of(file), false).total()).isEmpty();
        Count count = ColourSplit.of(puzzle).checkpoint(file).count();
        assertThat(count.scheme()).isEqualTo(scheme);
        long expected = n == 10 ? Oracle.solutions(puzzle).size() : Oracle.knownCount(n);
        assertThat(count.total()).contains(BigInteger.valueOf(expected));
    }

    @Test
    void aNewFileGetsTheFastestScheme() {
        for (int n = 1; n <= 22; n++) {
            Count count = ColourSplit.of(n)
                    .part(1_000_000, 1_000_000)
                    .checkpoint(folder.resolve("new" + n))
                    .count();
            assertThat(count.scheme()).isEqualTo(n < 20 ? "colour-split-1" : "necklace-1");
        }
    }

    @Test
    void aFileCutAtAnyByteResumesToTheRightTotal() throws IOException {
        byte[] whole = Files.readAllBytes(finished(8));
        for (int length = 0; length <= whole.length; length++) {
            Path cut = Files.write(folder.resolve("cut"), Arrays.copyOf(whole, length));
            assertThat(ColourSplit.of(8).threads(1).checkpoint(cut).count().total())
                    .contains(Q8);
            assertThat(ColourSplit.merge(List.of(cut), false).total()).contains(Q8);
        }
    }

    @Test
    void noFlippedBitGivesAWrongTotal() throws IOException {
        byte[] whole = Files.readAllBytes(finished(8));
        int refused = 0;
        for (int bit = 0; bit < 8 * whole.length; bit++) {
            byte[] flipped = whole.clone();
            flipped[bit / 8] ^= (byte) (1 << (bit % 8));
            Path file = Files.write(folder.resolve("flipped"), flipped);
            try {
                assertThat(ColourSplit.merge(List.of(file), false).total().orElse(Q8))
                        .isEqualTo(Q8);
            } catch (BadInputException refusal) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(7 * whole.length);
    }

    @Test
    void aResumedCountDoesNotCountAgain() throws IOException {
        Path file = finished(10);
        byte[] before = Files.readAllBytes(file);
        assertThat(ColourSplit.of(10).checkpoint(file).count().total()).contains(BigInteger.valueOf(724));
        assertThat(file).hasBinaryContent(before);
        assertThat(ColourSplit.of(10).part(1, 2).checkpoint(file).count().total())
                .isEmpty();
        Path torn = Files.write(folder.resolve("torn"), Arrays.copyOf(before, 27));
        assertThat(ColourSplit.merge(List.of(torn, file), false).total()).isPresent();
    }

    @Test
    void aRefusedFileIsLeftUntouched() throws IOException {
        String good = Files.readString(finished(8));
        String record = Files.readAllLines(finished(9)).get(1);
        assertRefused("my thesis", "is no checkpoint");
        assertRefused("my thesis\n", "is no checkpoint");
        assertRefused("\n\n", "is no checkpoint");
        assertRefused(Files.readString(finished(9)), "for n = 9, not for n = 8");
        assertRefused(good + record + "\n", "is damaged");
        assertRefused(good + "my notes", "is damaged");
        assertRefused(good.replace("checkpoint 1", "checkpoint 2"), "format version 2");
        assertRefused(good.replace("split-1", "split-9"), "task scheme colour-split-9");
    }

    private void assertRefused(String content, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("refused"), content);
        assertThatThrownBy(() -> ColourSplit.of(8).checkpoint(file).count())
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
        assertThat(Files.readString(file)).isEqualTo(content);
    }

    @Test
    void aFileInUseIsRefused() {
        Path file = folder.resolve("busy");
        CheckpointFile held =
                CheckpointFile.open(file, new CheckpointReader(8, null), read -> new Ledger(new ColourSplitScheme(8)));
        try (held) {
            assertThatThrownBy(() -> ColourSplit.of(8).checkpoint(file).count()).hasMessageContaining("in use");
        }
    }

    @Test
    void windowsLineEndsJoinedFilesAndATailOfZerosAreRead() throws IOException {
        String good = Files.readString(finished(8));
        for (String content : List.of("\ufeff" + good.replace("\n", "\r\n"), good + good, good + "\0".repeat(5000))) {
            Path file = Files.writeString(folder.resolve("travelled"), content);
            assertThat(ColourSplit.of(8).checkpoint(file).count().total()).contains(Q8);
        }
    }

    @Test
    void partsMergeAndMissingTasksAreNamed() {
        List<Path> files = new ArrayList<>();
        for (int part = 1; part <= 3; part++) {
            files.add(folder.resolve("part" + part));
            Count share = ColourSplit.of(12)
                    .part(part, 3)
                    .checkpoint(files.get(part - 1))
                    .count();
            assertThat(share.outcome()).isEqualTo(Outcome.SOLVED);
            assertThat(share.total()).isEmpty();
        }
        assertThat(ColourSplit.merge(files, false).total()).contains(BigInteger.valueOf(14_200));
        assertThat(ColourSplit.merge(files, true).total()).contains(BigInteger.valueOf(1787));
        Count lacking = ColourSplit.merge(files.subList(0, 2), false);
        assertThat(lacking.total()).isEmpty();
        assertThat(lacking.missingTasks()).startsWith(2, 5, 8);
    }

    @Test
    void tasksThatDisagreeAreNamed() throws IOException {
        Scheme scheme = new ColourSplitScheme(8);
        Path wrong = Files.write(
                folder.resolve("wrong"),
                List.of(CheckpointFormat.header(scheme), CheckpointFormat.record(scheme, 2, 999, 0, "scalar")));
        assertThatThrownBy(() -> ColourSplit.merge(List.of(finished(8), wrong), false))
                .isInstanceOf(DisagreementException.class)
                .hasMessageContaining("task 2 is 999");
    }

    @Test
    void readingAFileInUseKeepsItsLock() throws IOException {
        Path locks = Path.of("/proc/locks");
        assumeTrue(Files.exists(locks), "only Linux lists its locks");
        Path file = folder.resolve("busy");
        CheckpointFile held =
                CheckpointFile.open(file, new CheckpointReader(8, null), read -> new Ledger(new ColourSplitScheme(8)));
        try (held) {
            Path otherName = Files.createLink(folder.resolve("link"), file);
            assertThat(ColourSplit.merge(List.of(otherName), false).missingTasks())
                    .isNotEmpty();
            ColourSplit.of(8).checkpoint(file).timeLimit(Duration.ZERO).estimate(1);
            assertThatThrownBy(() -> ColourSplit.of(8).checkpoint(otherName).count())
                    .hasMessageContaining("in use");
            assertThatThrownBy(() -> AtomicFile.of(file)).hasMessageContaining("it is a checkpoint");
            assertThat(Files.readString(locks)).contains(":" + Files.getAttribute(file, "unix:ino") + " ");
            held.save(new TaskSum(0, 0, 0, "scalar"));
        }
        assertThat(ColourSplit.merge(List.of(file), false).missingTasks())
                .isNotEmpty()
                .doesNotContain(0);
    }
}
