package nqueens.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.count.internal.checkpoint.CheckpointFormat;
import nqueens.count.internal.scheme.Schemes;
import nqueens.count.internal.scheme.coloursplit.ColourSplitScheme;
import nqueens.count.internal.task.Scheme;
import nqueens.search.Backtracking;
import nqueens.search.Request;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Clusters that misbehave, and sums that are checked again. */
@Tag("one-jdk")
class ClusterTest {
    private static final BigInteger Q13 = BigInteger.valueOf(73_712);
    private static final Cluster HONEST = (batches, done) ->
            batches.forEach(batch -> done.accept(sent(sent(batch).run())));

    @TempDir
    Path folder;

    @SuppressWarnings("unchecked")
    private static <T> T sent(T value) {
        try {
            ByteArrayOutputStream wire = new ByteArrayOutputStream();
            try (ObjectOutputStream out = new ObjectOutputStream(wire)) {
                out.writeObject(value);
            }
            return (T) new ObjectInputStream(new ByteArrayInputStream(wire.toByteArray())).readObject();
        } catch (IOException | ClassNotFoundException failure) {
            throw new AssertionError(failure);
        }
    }

    @Test
    void aClusterAgreesWithBacktracking() {
        for (int n = 1; n <= 11; n++) {
            long solutions = new Backtracking().count(Request.of(n)).solutions();
            assertThat(ColourSplit.of(n).cluster(HONEST).count().total()).hasValue(BigInteger.valueOf(solutions));
        }
    }

    @Test
    void necklacesMoveBetweenThisMachineAndAClusterAndAreRechecked() {
        Path file = folder.resolve("necklaces");
        ColourSplit.of(13).scheme("necklace-1").part(1, 3).checkpoint(file).count();
        Count count = ColourSplit.of(13)
                .cluster(HONEST)
                .checkpoint(file)
                .recheck(1, 1)
                .count();
        assertThat(count.scheme()).isEqualTo("necklace-1");
        assertThat(count.total()).hasValue(Q13);
        assertThat(count.recheckedTasks()).isGreaterThan(count.tasks() / 2);
    }

    @Test
    void aBatchThatRunsTwiceCountsOnce() throws IOException {
        Path file = folder.resolve("twice");
        Cluster speculative = (batches, done) ->
                Stream.concat(batches.stream(), batches.stream()).parallel().forEach(batch -> done.accept(batch.run()));
        Count count = ColourSplit.of(13).cluster(speculative).checkpoint(file).count();
        assertThat(count.total()).hasValue(Q13);
        assertThat(count.kernel()).hasValue(Kernel.best());
        assertThat(Files.readAllLines(file)).hasSize(1 + count.tasks());
    }

    @Test
    void aCountMovesBetweenThisMachineAndACluster() {
        Path file = folder.resolve("moved");
        ColourSplit.of(13).part(1, 3).checkpoint(file).count();
        Cluster lazy = (batches, done) -> HONEST.run(batches.subList(0, batches.size() / 2), done);
        assertThatThrownBy(
                        () -> ColourSplit.of(13).cluster(lazy).checkpoint(file).count())
                .isInstanceOf(Cluster.Failure.class);
        assertThat(ColourSplit.of(13).checkpoint(file).count().total()).hasValue(Q13);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"colour-split-1", "necklace-1"})
    void theBatchesOfTwentyEightAreFewAndTheCostlyComeFirst(String name) {
        Scheme scheme = Schemes.named(name, 28);
        int[] all = IntStream.range(0, scheme.tasks()).toArray();
        List<Batch> batches = Batches.of(scheme, all, new KernelChoice(null, null));
        assertThat(batches).hasSizeLessThan(210_000);
        assertThat(Arrays.equals(
                        batches.stream()
                                .flatMapToInt(batch -> IntStream.of(batch.tasks))
                                .sorted()
                                .toArray(),
                        all))
                .isTrue();
        assertThat(scheme.work(batches.get(0).tasks[0]))
                .isEqualTo(Arrays.stream(scheme.work(all)).max().orElseThrow());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRecheckUsesAnotherKernelAndLeavesEvidence(boolean onCluster) throws IOException {
        Path file = folder.resolve("checked");
        int tasks = ColourSplit.of(13)
                .kernel(Kernel.best())
                .checkpoint(file)
                .count()
                .tasks();
        ColourSplit again = ColourSplit.of(13).checkpoint(file).recheck(0.25, 1);
        Count count = (onCluster ? again.cluster(HONEST) : again).count();
        assertThat(count.total()).hasValue(Q13);
        assertThat(count.recheckedTasks()).isBetween(1, tasks / 4);
        assertThat(Files.readAllLines(file).stream().skip(1 + tasks))
                .hasSize(count.recheckedTasks())
                .noneMatch(line -> line.contains(Kernel.best().toString()));
    }

    @Test
    void aRecheckFindsAWrongSumAndTheFileNeverGivesATotalAgain() throws IOException {
        Path file = folder.resolve("wrong");
        Scheme scheme = new ColourSplitScheme(13);
        Files.write(
                file, List.of(CheckpointFormat.header(scheme), CheckpointFormat.record(scheme, 30, 3, 1, "scalar")));
        assertThatThrownBy(
                        () -> ColourSplit.of(13).checkpoint(file).recheck(1, 1).count())
                .isInstanceOf(DisagreementException.class)
                .hasMessageContaining("task 30 is");
        assertThatThrownBy(() -> ColourSplit.merge(List.of(file), false)).isInstanceOf(DisagreementException.class);
    }
}
