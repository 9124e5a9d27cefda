package nqueens.cli;

import static nqueens.cli.Ran.queens;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nqueens.cli.output.PowersOfTen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How many, about how many, and why none. */
class ResearchCommandsTest {
    /** Rows 0, 2 and 4 are open only in columns 1 and 4. */
    private static final String SHORT = "#.##.#\n......\n#.##.#\n......\n#.##.#\n......";

    @TempDir
    Path folder;

    @Test
    void aRangeHasALineForEachSize() {
        assertThat(queens("count 3..6")).isEqualTo(new Ran(0, "3\t0\n4\t2\n5\t10\n6\t4\n", ""));
        assertThat(queens("count 7..8 --unique -a csp --json").jsonLines())
                .extracting(line -> line.get("n") + " " + line.get("count").asText())
                .containsExactly("7 6", "8 12");
    }

    @Test
    void aRangeThatGivesUpIsNoWholeFile() {
        Path file = folder.resolve("counts.txt");
        assertThat(queens("count 4..9 -a backtracking --max-steps 200 -o", file).status())
                .isEqualTo(3);
        assertThat(file).doesNotExist();
        assertThat(folder.resolve("counts.txt.partial")).hasContent("4\t2\n5\t10\n6\t4\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "backtracking", "bitboard"})
    void everyCounterGivesTheSameClasses(String algorithm) {
        assertThat(queens("count 8 --symmetries -a", algorithm).out())
                .isEqualTo("11 asymmetric, 1 half-turn, 0 quarter-turn\n");
        assertThat(queens("count 1 --symmetries -a", algorithm).out())
                .isEqualTo("0 asymmetric, 0 half-turn, 1 quarter-turn\n");
        JsonNode json = queens("count 12 --symmetries --json -a", algorithm).json();
        assertThat(json.get("count").asText()).isEqualTo("14200");
        assertThat(json.get("classes"))
                .hasToString("{\"asymmetric\":\"1765\",\"halfTurn\":\"18\",\"quarterTurn\":\"4\"}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "colour-split", "bitboard"})
    void aPuzzleIsCountedInPartsWhateverItsNotation(String algorithm) {
        Path one = folder.resolve("1");
        Path other = folder.resolve("2");
        assertThat(queens("count 12 --puzzle c12 --part 1/2 -a", algorithm, "--checkpoint", one)
                        .out())
                .isEmpty();
        queens(
                "count --puzzle {\"n\":12,\"init\":[[0,2]]} --by columns --part 2/2 -a",
                algorithm,
                "--checkpoint",
                other);
        assertThat(queens("merge", one, other).out())
                .isEqualTo(queens("count 12 --puzzle c12 -a backtracking").out());
        Ran refused = queens("count 12 --puzzle b12 --checkpoint", one);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("another puzzle");
    }

    @Test
    void aFastCountOfAPuzzleKeepsTheFieldsOfASearch() {
        JsonNode json = queens("count 14 --puzzle a1 --json").json();
        assertThat(json.get("algorithm").asText()).isEqualTo("bitboard");
        assertThat(List.of("steps", "backtracks", "evaluations"))
                .allMatch(name -> json.get(name).isNumber());
        assertThat(queens("count 14 --puzzle a1 --max-steps 5000").status()).isEqualTo(3);
    }

    @Test
    void aFastCountIsRefusedIfItsStarsAttackEachOther() {
        assertThat(queens("count -a bitboard --puzzle", "**..\n....\n....\n....")
                        .status())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rows", "columns"})
    void noSolutionSaysWhyAsTheBoardIsDrawn(String by) {
        Ran ran = queens("solve --base 1 --by", by, "--puzzle", SHORT);
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.out())
                .contains("3 rows (1, 3, 5) need a queen each, but their open squares lie on only 2 columns (2, 5)");
        assertThat(queens("solve --json --by", by, "--puzzle", SHORT).json().get("shortage"))
                .hasToString("{\"kind\":\"rows\",\"lines\":[0,2,4],\"sharedKind\":\"columns\",\"shared\":[1,4]}");
        assertThat(queens("count --by", by, "--puzzle", SHORT).err()).contains("3 rows (0, 2, 4)");

        String corner = "{\"n\":4,\"diags\":[[0,0],[1,0],[2,0],[3,0]]}";
        assertThat(queens("solve --by", by, "--puzzle", corner).out())
                .containsPattern("(row 0|column 3) has no square");
        String band = "{\"n\":6,\"diags\":[[0,0],[1,0],[2,0],[3,0],[9,0],[10,0]]}";
        assertThat(queens("solve --by", by, "--puzzle", band).out()).contains("5 falling diagonals (4 to 8)");
    }

    @Test
    void soDoesABoardTooLargeToSearch() {
        String diagonals =
                IntStream.range(0, 10_001).mapToObj(sum -> "[" + sum + ",1]").collect(Collectors.joining(","));
        Ran ran = queens("solve --puzzle", "{\"n\":10001,\"diags\":[" + diagonals + "]}");
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.out()).contains("row 0 has no square left");
    }

    @Test
    void aTraceThatEndsAtOnceShowsWhatTheFixedQueensAttack() {
        assertThat(queens("solve 8 --puzzle a1,b3,c5,d2,e4 --trace").err())
                .startsWith("start with the 5 fixed queens")
                .contains("row 0: none;", "end: row 0 has no square left");
    }

    @Test
    void fixedQueensAreTheStartOfATrace() {
        Ran ran = queens("solve 8 --puzzle b4,d5 --seed 6 --trace");
        assertThat(ran.err().lines().filter(line -> !line.startsWith(" ")).limit(2))
                .containsExactly("start with the 2 fixed queens", "step 1: place the queen of row 0 on column 2");
        assertThat(ran.err()).doesNotContain("queen of row 3", "queen of row 4").contains("row 0: 2 4 7;");
        assertThat(ran.out()).contains("7 placements");
        JsonNode json = queens("solve 8 --puzzle b4,d5 --seed 6 --trace --json").json();
        assertThat(json.get("searchSteps").asInt()).isEqualTo(7);
        assertThat(json.at("/trace/0/fixedQueens").asInt()).isEqualTo(2);
        assertThat(json.get("trace").findValues("fixed")).hasSize(2);
    }

    @Test
    void anEstimateNeverLooksLikeACount() {
        assertThat(queens("estimate 8 --tree --samples 100000 --seed 1").out())
                .matches("(?s)about 2\\.0\\d+e3 placements \\(95% interval: .*seed 1\n");
        assertThat(queens("estimate 1 --samples 100").out()).startsWith("about 1.000 solutions");
        JsonNode json = queens("estimate 8 --puzzle b4,d5 --samples 5000 --seed 1 --json")
                .json();
        assertThat(json.get("log10").asDouble()).isCloseTo(Math.log10(2), within(0.03));
        assertThat(json.at("/log10Interval/0").asDouble())
                .isLessThan(json.get("log10").asDouble());
        assertThat(json.has("count")).isFalse();
    }

    @Test
    void findingNoSolutionIsNotZero() {
        Ran ran = queens("estimate 60 --samples 1 --seed 1");
        assertThat(ran.status()).isEqualTo(3);
        assertThat(ran.out()).isEmpty();
        assertThat(ran.err()).contains("does not show that there is none");
        assertThat(queens("estimate 60 --samples 1 --seed 1 --json")
                        .json()
                        .get("log10")
                        .isNull())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"3", "8 --puzzle a1,b2", "80 --puzzle a1,b2", "8 --puzzle a1,b2 --tree", "4 --puzzle a1"})
    void aProofThatThereIsNoneIsADefiniteNo(String arguments) {
        Ran ran = queens("estimate " + arguments);
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.out()).isEmpty();
        assertThat(ran.err()).contains("proved that there is no solution");
    }

    @ParameterizedTest
    @CsvSource({
        "82.84,91.44,100.61,91.4,82.8 to 100.7",
        "0.99951,1,1.00051,1.0000,0.9995 to 1.0006",
        "1610,2056,2510,2.1e3,1.6e3 to 2.6e3",
        "9.781e17,9.9996e17,1.011e18,1.00e18,9.78e17 to 1.02e18",
        "0.0501,0.5,4.91,5.0e-1,5.0e-2 to 5.0e0"
    })
    void anIntervalHasOneFormAndIsRoundedOutwards(double low, double value, double high, String nearest, String ends) {
        PowersOfTen powers = new PowersOfTen(Math.log10(low), Math.log10(high));
        assertThat(powers.nearest(Math.log10(value))).isEqualTo(nearest);
        assertThat(powers.interval()).isEqualTo(ends);
    }

    @Test
    void aPredictedTimeOutgrowsADuration() {
        JsonNode json = queens("count 40 --puzzle a1 --estimate --time-limit 50ms --threads 1 --json")
                .json();
        assertThat(json.get("estimatedSeconds").asDouble())
                .isCloseTo(json.get("coreHours").asDouble() * 3600, withinPercentage(1))
                .isLessThan(json.at("/estimateInterval/1").asDouble());
        assertThat(queens("count 40 --puzzle a1 --estimate --time-limit 50ms").out())
                .containsPattern("about \\d\\.\\d\\de\\d+ years");
    }

    @Test
    void partsMergeIntoClasses() {
        queens("count 8 --part 1/2 --checkpoint", folder.resolve("1"));
        queens("count 8 --part 2/2 --checkpoint", folder.resolve("2"));
        assertThat(queens("merge --symmetries", folder.resolve("1"), folder.resolve("2"))
                        .out())
                .isEqualTo("11 asymmetric, 1 half-turn, 0 quarter-turn\n");
    }

    @Test
    void csvHasTheIntervalOfTheShareSolvable() {
        String experiment = "experiment -n 12 --blocked 0.5 --trials 20 --seed 1 --max-steps 30 --format ";
        List<List<String>> lines = queens(experiment + "csv")
                .out()
                .lines()
                .map(line -> List.of(line.split(",", -1)))
                .toList();
        assertThat(Double.parseDouble(lines.get(1).get(lines.get(0).indexOf("solvableLow"))))
                .isCloseTo(
                        queens(experiment + "json")
                                .json()
                                .at("/results/0/solvableInterval/0")
                                .asDouble(),
                        within(1e-4));
    }

    @Test
    void thePhaseTransitionIsWhereItWasFound() {
        JsonNode rows = queens("experiment -n 60 --queens 39,42,45 --trials 400 --seed 1 --json")
                .json()
                .get("results");
        assertThat(rows.findValues("queens")).extracting(JsonNode::asInt).containsExactly(39, 42, 45);
        assertThat(rows.get(0).get("solvableRate").asDouble()).isCloseTo(0.99, within(0.04));
        assertThat(rows.get(1).get("solvableRate").asDouble()).isCloseTo(0.5, within(0.08));
        assertThat(rows.get(2).get("solvableRate").asDouble()).isCloseTo(0.05, within(0.05));
    }

    @Test
    void aRangeOfSharesStepsByItsLastPlaceAndIsCharted() throws IOException {
        assertThat(queens("experiment -n 10 --blocked 0.48..0.5 --trials 5 --json")
                        .json()
                        .findValuesAsText("blocked"))
                .containsExactly("0.48", "0.49", "0.5");
        Path chart = folder.resolve("chart.svg");
        queens("experiment -n 12 --diagonals 4,8 --trials 40 --max-steps 14 --seed 1 -o", chart);
        assertThat(Files.readString(chart))
                .contains("Share solvable", "Share that gave up", "neither as solvable", ">diagonals<");
    }
}
