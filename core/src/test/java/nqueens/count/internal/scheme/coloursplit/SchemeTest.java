package nqueens.count.internal.scheme.coloursplit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.count.ColourSplit;
import nqueens.count.Kernel;
import nqueens.count.internal.geometry.SubBoard;
import nqueens.count.internal.kernel.Loops;
import nqueens.count.internal.kernel.ScalarLoops;
import nqueens.count.internal.kernel.VectorLoops;
import nqueens.count.internal.sweep.Arena;
import nqueens.count.internal.sweep.Group;
import nqueens.count.internal.sweep.Labels;
import nqueens.count.internal.sweep.Placements;
import nqueens.count.internal.sweep.Sheets;
import nqueens.count.internal.sweep.Strip;
import nqueens.count.internal.sweep.Sweep;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.sweep.Tally;
import nqueens.count.internal.task.TaskCounter;
import nqueens.count.internal.terms.Bands;
import nqueens.count.internal.terms.TermClass;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Holds the frozen task scheme to its definition. A failure here means that stored checkpoints would go wrong. */
@Tag("one-jdk")
class SchemeTest {
    @Tag("slow")
    @Test
    void everyTaskOfEverySizeHasItsDocumentedRowSets() {
        for (int n = 1; n <= ColourSplit.MAX_SIZE; n++) {
            ColourSplitScheme scheme = new ColourSplitScheme(n);
            List<NaiveScheme.Task> expected = new NaiveScheme(n).tasks;
            assertThat(scheme.tasks()).isEqualTo(expected.size());
            for (int id = 0; id < scheme.tasks(); id++) {
                Bands.Task task = scheme.task(id);
                TermClass terms = task.band().terms();
                NaiveScheme.Task actual = new NaiveScheme.Task(
                        terms.evenQueens,
                        Arrays.stream(
                                        terms.evenRowSets,
                                        task.band().from(),
                                        task.band().to())
                                .boxed()
                                .toList(),
                        Arrays.stream(terms.oddSets, task.from(), task.to())
                                .boxed()
                                .toList());
                assertThat(actual).isEqualTo(expected.get(id));
            }
        }
    }

    @Test
    void everyTaskOfSmallBoardsHasItsDocumentedSum() {
        for (int n = 1; n <= 13; n++) {
            ColourSplitScheme scheme = new ColourSplitScheme(n);
            NaiveScheme naive = new NaiveScheme(n);
            TaskCounter counter = scheme.counters().apply(new Sweeper(new ScalarLoops()));
            for (int id = 0; id < scheme.tasks(); id++) {
                assertThat(counter.sum(id)).isEqualTo(naive.sum(naive.tasks.get(id)));
            }
        }
    }

    /** The first task of a class's last band has few enough terms to count slowly. */
    @Test
    void aWholeTaskOfTwentyEightMatchesASlowCount() {
        int n = 28;
        ColourSplitScheme scheme = new ColourSplitScheme(n);
        Bands.Band last = IntStream.range(0, scheme.tasks())
                .mapToObj(id -> scheme.task(id).band())
                .filter(band -> band.terms().evenQueens == 7)
                .reduce((first, second) -> second)
                .orElseThrow();

        int id = last.firstTask();
        NaiveScheme naive = new NaiveScheme(n);
        long sum = scheme.counters()
                .apply(new Sweeper(VectorLoops.create(Kernel.best() == Kernel.POPCOUNT)))
                .sum(id);
        assertThat(sum).isPositive().isEqualTo(naive.sum(naive.tasks.get(id)));
    }

    /** Nine queens a sub-board need long labels and thousands of segments. */
    @Test
    void aLopsidedTermOfTwentyEightMatchesASlowCount() {
        int[] evens = {0b11011010011011, 0b11101001100111};
        int[] odds = {0b11100101011011, 0b10110110010111};
        SubBoard board = new SubBoard(28, 0, 0);
        Labels labels = new Labels(board, 9, 9);
        Loops loops = VectorLoops.create(Kernel.best() == Kernel.POPCOUNT);
        Tally tally = new Tally(loops.lanes, Tally.CARRY_AT);
        tally.reset(evens.length, odds.length);
        Placements placements = new Placements(board, evens[0], evens, evens.length, labels);
        List<Group> groups = List.of(new Group(placements, 0, odds.length), new Group(placements, 1, odds.length));
        Sheets sheets = new Sheets(board, groups, labels, loops.lanes);
        Strip strip = new Strip(board.partner(), odds[0], odds, odds.length, labels, new Arena(Arena.MOST_KEPT));
        Sweep.tally(loops, sheets, strip, new int[] {0, 1}, tally);
        for (int ce = 0; ce < evens.length; ce++) {
            for (int co = 0; co < odds.length; co++) {
                long slow = NaiveScheme.placements(
                        28, 0, NaiveScheme.lines(evens[0], odds[0]), NaiveScheme.lines(evens[ce], odds[co]));
                assertThat(tally.count(sheets.laneOfGroup[ce], co)).isPositive().isEqualTo(slow);
            }
        }
    }

    @Test
    void theSpreadBoundKeepsEverySubBoardWithinElevenQueens() {
        for (int n = 1; n <= ColourSplit.MAX_SIZE; n++) {
            for (TermClass terms : TermClass.of(n)) {
                if (terms.mayCount()) {
                    assertThat(Math.max(terms.evenQueens, terms.evens - terms.evenQueens))
                            .isLessThanOrEqualTo(11);
                }
            }
        }
    }
}
