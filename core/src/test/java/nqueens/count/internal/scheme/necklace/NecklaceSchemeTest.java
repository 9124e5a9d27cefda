package nqueens.count.internal.scheme.necklace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.Oracle;
import nqueens.count.ColourSplit;
import nqueens.count.internal.kernel.ScalarLoops;
import nqueens.count.internal.scheme.coloursplit.NaiveScheme;
import nqueens.count.internal.scheme.necklace.NaiveNecklaces.Rows;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.task.TaskCounter;
import nqueens.count.internal.task.TaskList;
import nqueens.count.internal.terms.Bands;
import nqueens.count.internal.terms.TermClass;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Holds the frozen scheme to its definition. A failure here means that stored checkpoints would go wrong. */
@Tag("one-jdk")
class NecklaceSchemeTest {
    private static boolean isBalanced(TermClass terms) {
        return !NecklaceScheme.isLopsided(terms);
    }

    private static long[] sums(TaskList list) {
        TaskCounter counter = list.counters().apply(new Sweeper(new ScalarLoops()));
        return IntStream.range(0, list.tasks())
                .mapToLong(task -> counter.sum(task))
                .toArray();
    }

    @Test
    void everyTaskOfSmallBoardsHasItsDocumentedSum() {
        for (int n = 1; n <= 13; n++) {
            NaiveNecklaces naive = new NaiveNecklaces(n);
            List<Long> expected = new ArrayList<>();
            naive.lopsided.tasks.forEach(task -> expected.add(naive.lopsided.sum(task)));
            naive.tasks.forEach(task -> expected.add(naive.sum(task)));
            assertThat(Arrays.stream(sums(new NecklaceScheme(n))))
                    .as("n = %d", n)
                    .isEqualTo(expected);
            assertThat(expected.stream().mapToLong(Long::longValue).sum()).isEqualTo(3 * Oracle.knownCount(n));
        }
    }

    /** Only boards of 26 and more cut a level into runs. */
    @Test
    void runsOfALevelHaveTheirDocumentedSums() {
        for (int n = 7; n <= 13; n++) {
            int run = 2 + n % 3;
            NaiveNecklaces naive = new NaiveNecklaces(n, 1, run);
            assertThat(sums(new NecklaceTasks(n, NecklaceSchemeTest::isBalanced, 1, run)))
                    .as("n = %d", n)
                    .isEqualTo(naive.tasks.stream().mapToLong(naive::sum).toArray());
        }
    }

    /** Every task up to 24, and a sample of the many that larger boards have. */
    @Tag("slow")
    @Test
    void theTasksOfEverySizeHaveTheirDocumentedRowSets() {
        for (int n = 1; n <= ColourSplit.MAX_SIZE; n++) {
            NaiveNecklaces naive = new NaiveNecklaces(n);
            LopsidedTasks lopsided = new LopsidedTasks(n, NecklaceScheme::isLopsided);
            NecklaceTasks balanced = new NecklaceTasks(n, NecklaceSchemeTest::isBalanced);
            assertThat(lopsided.tasks()).isEqualTo(naive.lopsided.tasks.size());
            assertThat(balanced.tasks()).isEqualTo(naive.tasks.size());
            int stride = n <= 24 ? 1 : 101;
            for (int id = 0; id < lopsided.tasks(); id += stride) {
                assertThat(described(lopsided.task(id))).isEqualTo(naive.lopsided.tasks.get(id));
            }
            for (int id = 0; id < balanced.tasks(); id += stride) {
                NaiveNecklaces.Task task = naive.tasks.get(id);
                assertThat(balanced.roundsOf(id).stream()
                                .flatMap(round -> visited(round).stream())
                                .toList())
                        .isEqualTo(task.run().stream()
                                .flatMap(List::stream)
                                .map(re -> naive.visited(re, task.oddKey()))
                                .toList());
            }
        }
    }

    private static NaiveScheme.Task described(Bands.Task task) {
        List<Integer> ros = Arrays.stream(task.band().terms().oddSets, task.from(), task.to())
                .boxed()
                .toList();
        return new NaiveScheme.Task(
                task.band().terms().evenQueens, task.band().rowSets().boxed().toList(), ros);
    }

    /** Black's rows, necklace by necklace. */
    private static List<List<Rows>> visited(Round round) {
        return IntStream.range(0, round.necklaces())
                .mapToObj(necklace -> IntStream.range(0, round.steps())
                        .map(step -> round.rows(step, necklace, round.level.rules.isBlackFuller))
                        .mapToObj(rows -> new Rows(Round.even(rows), Round.odd(rows)))
                        .toList())
                .toList();
    }

    /** The sums are held in ints, by arguments that rest on these sizes. */
    @Test
    void noClassHasMoreQueensThanItsBoundsAllow() {
        for (int n = 1; n <= ColourSplit.MAX_SIZE; n++) {
            for (TermClass terms : TermClass.of(n)) {
                int lighter = n - terms.fullerColour();
                assertThat(lighter).isLessThanOrEqualTo(isBalanced(terms) ? 7 + 7 : 5 + 5);
                assertThat(isBalanced(terms) ? terms.fullerColour() : 0).isLessThanOrEqualTo(8 + 8);
            }
        }
    }
}
