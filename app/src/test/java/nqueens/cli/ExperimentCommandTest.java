package nqueens.cli;

import static nqueens.cli.Ran.queens;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

class ExperimentCommandTest {
    @Test
    void theDefaultIsTheClassicTable() {
        JsonNode results =
                queens("experiment --trials 200 --seed 1 --json").json().get("results");
        assertThat(results.findValuesAsText("sideways")).containsExactly("0", "100", "0", "100");
        assertThat(results.findValuesAsText("restarts")).containsExactly("0", "0", "unlimited", "unlimited");
        assertThat(results.get(0).fieldNames())
                .toIterable()
                .contains("algorithm", "n", "settings", "trials", "successRate", "successInterval")
                .contains("meanStepsSolved", "meanStepsFailed", "meanRestarts", "medianSeconds");
        assertThat(results.get(3).get("meanStepsFailed").isNull()).isTrue();
    }

    @Test
    void aSettingAppliesToTheAlgorithmsThatTakeIt() {
        Ran ran = queens("experiment -a backtracking,hill-climbing -n 4..5 --sideways 0,10 --trials 3 --format csv");
        assertThat(ran.out().lines().map(line -> line.replaceFirst("(([^,]*,){3}).*", "$1")))
                .containsExactly(
                        "algorithm,n,sideways,",
                        "backtracking,4,,",
                        "backtracking,5,,",
                        "hill-climbing,4,0,",
                        "hill-climbing,5,0,",
                        "hill-climbing,4,10,",
                        "hill-climbing,5,10,");
    }

    @Test
    void samplesAreWholeRunsFromTheGivenStart() {
        Ran ran = queens("experiment -a hill-climbing --from 43254323 --trials 10 --samples 4 --format markdown");
        assertThat(ran.out()).startsWith("| algorithm").contains("|:--|");
        assertThat(ran.out().lines().filter(line -> line.endsWith("h = 17"))).hasSize(4);
        assertThat(queens("experiment -a beam --trials 3 --samples 2 --json")
                        .json()
                        .findValues("trace"))
                .hasSize(2);
    }

    @Test
    void perTrialGivesALineForEach() {
        assertThat(queens("experiment -a swaps,beam --trials 7 --per-trial").out())
                .hasLineCount(15);
    }

    @Test
    void aTimeLimitIsMarked() {
        Ran ran = queens("experiment -a brute-force -n 40,41 --time-limit 0.1");
        assertThat(ran.status()).isZero();
        assertThat(ran.out()).contains("time-limit");
        assertThat(ran.err()).contains("at n = 40, so no larger n was tried");
    }
}
