package nqueens.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nqueens.Outcome;
import nqueens.search.Request;
import nqueens.search.Run;
import nqueens.search.Search;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("one-jdk")
class ExperimentTest {
    private static Summary climbs(String sideways, String restarts) {
        Contender contender = Contender.of("hill-climbing", Map.of("sideways", sideways, "restarts", restarts));
        return new Experiment().add(contender).trials(40_000).seed(1).run().get(0);
    }

    /** Tolerances are about four standard errors of 40,000 trials, plus the rounding of the expected figure. */
    @Test
    void reproducesTheClassicTable() {
        Summary plain = climbs("0", "0");
        assertThat(plain.successRate()).hasValueCloseTo(0.140, within(0.008));
        assertThat(plain.meanStepsSolved()).hasValueCloseTo(4.08, within(0.06));
        assertThat(plain.meanStepsFailed()).hasValueCloseTo(3.06, within(0.03));
        Summary sideways = climbs("100", "0");
        assertThat(sideways.successRate()).hasValueCloseTo(0.945, within(0.006));
        assertThat(sideways.meanStepsSolved()).hasValueCloseTo(19.0, within(0.5));
        assertThat(sideways.meanStepsFailed()).hasValueCloseTo(62.0, within(5.0));
        Summary restarts = climbs("0", "unlimited");
        assertThat(restarts.meanRestarts()).hasValueCloseTo(6.15, within(0.17));
        assertThat(restarts.meanStepsSolved()).hasValueCloseTo(22.9, within(0.5));
        Summary both = climbs("100", "unlimited");
        assertThat(both.meanRestarts()).hasValueCloseTo(0.06, within(0.01));
        assertThat(both.meanStepsSolved()).hasValueCloseTo(22.6, within(0.8));
    }

    @Test
    void threadsChangeNothingButTimes() {
        assertThat(trials(1)).hasSize(20_000).isEqualTo(trials(5));
    }

    private static List<String> trials(int threads) {
        List<String> trials = new ArrayList<>();
        new Experiment()
                .add("hill-climbing")
                .trials(20_000)
                .seed(2)
                .threads(threads)
                .onTrial(trial ->
                        trials.add(trial.number() + " " + trial.seed() + " " + trial.outcome() + trial.steps()))
                .run();
        return trials;
    }

    @Test
    void aTrialsSeedRepeatsIt() {
        List<Trial> trials = new ArrayList<>();
        new Experiment().add("annealing").trials(5).onTrial(trials::add).run();
        assertThat(trials)
                .hasSize(5)
                .allSatisfy(trial -> assertThat(trial.contender()
                                .search()
                                .orElseThrow()
                                .solve(Request.of(8).withSeed(trial.seed()))
                                .steps())
                        .isEqualTo(trial.steps()));
    }

    @Test
    void aContenderThatRunsOutOfTimeIsNotTriedAgain() {
        List<Summary> summaries = new Experiment()
                .add("brute-force")
                .sizes(41, 40)
                .timeLimit(Duration.ofMillis(100))
                .run();
        assertThat(summaries).extracting(Summary::size).containsExactly(40);
        assertThat(summaries.get(0).stoppedBy()).contains(Outcome.TIME_LIMIT);
        assertThat(summaries.get(0).successRate()).isEmpty();
    }

    @Test
    void anInterruptKeepsWhatHasFinished() {
        List<Summary> summaries = new Experiment()
                .add("backtracking")
                .add("brute-force")
                .sizes(4, 5, 6)
                .onTrial(trial -> {
                    if (trial.size() == 5) {
                        Thread.currentThread().interrupt();
                    }
                })
                .run();
        assertThat(Thread.interrupted()).isTrue();
        assertThat(summaries).extracting(Summary::size).containsExactly(4, 5);
    }

    @Test
    void countsAreTimedToo() {
        List<Summary> summaries = new Experiment()
                .add("backtracking")
                .add("colour-split")
                .add("auto")
                .counting(true)
                .run();
        assertThat(summaries)
                .hasSize(3)
                .allSatisfy(summary -> assertThat(summary.count()).hasValue(92));
        assertThat(summaries.get(0).meanStepsSolved()).hasValue(2056);
    }

    @Test
    void theIntervalIsWilsonsAndTheMedianIsClose() {
        Contender contender = Contender.of("hill-climbing", Map.of());
        Summary summary = new Summary(contender, 8, false);
        for (int i = 1; i <= 10; i++) {
            summary.add(
                    new Trial(contender, 8, i, 0, i <= 8 ? Outcome.SOLVED : Outcome.STUCK, i * 1_000_000L, 0, null));
        }
        assertThat(summary.successInterval().get(0)).isCloseTo(0.4902, within(1e-4));
        assertThat(summary.successInterval().get(1)).isCloseTo(0.9433, within(1e-4));
        assertThat(summary.medianSeconds()).hasValueCloseTo(0.005, within(0.00005));
    }

    @Test
    void aUsersNameStaysText() {
        Contender own = Contender.of(new Search() {
            @Override
            public void search(Run run) {
                run.start();
            }

            @Override
            public String name() {
                return "=a,\"b\"|<c>";
            }
        });
        List<Summary> summaries = new Experiment().add(own).trials(1).run();
        assertThat(new Csv(List.of(own)).of(summaries)).contains("\n\"'=a,\"\"b\"\"|<c>\",8,1,");
        assertThat(Tables.markdown(summaries)).contains("\\|\\<c\\>");
    }

    @Test
    void aTrialWhoseThreadIsInterruptedIsNoFinishedRow() {
        Search interrupted = run -> {
            Thread.currentThread().interrupt();
            run.evaluated(1);
        };
        assertThat(new Experiment().add(interrupted).trials(1).run()).isEmpty();
    }
}
