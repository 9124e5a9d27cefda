package nqueens.cli;

import static nqueens.cli.Ran.queens;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleCommandsTest {
    @TempDir
    Path folder;

    @Test
    void countListSolveAndCheckTakeAPuzzle() {
        assertThat(queens("count 8 --puzzle b4,d5")).isEqualTo(new Ran(0, "2\n", ""));
        assertThat(queens("list --size 8 --puzzle b4,d5 --format squares").out().lines())
                .hasSize(2)
                .allMatch(line -> line.contains("b4") && line.contains("d5"));
        for (String by : List.of("rows", "columns")) {
            String solution = queens("solve 8 --puzzle b4,d5 --by", by).out();
            assertThat(Ran.piped(solution, "check - --puzzle b4,d5").status()).isZero();
        }
        Ran broken = queens("check 0,4,7,5,2,6,1,3 --puzzle b4,d5");
        assertThat(broken.status()).isEqualTo(1);
        assertThat(broken.out()).contains("the fixed queen at (row 4, column 1) is missing");
    }

    @Test
    void attackingStarsAreADefiniteNoOnlyOnceTheyAreSaidToBeQueens() {
        Ran guessed = queens("solve --puzzle", "**..\n....\n....\n....");
        assertThat(guessed.status()).isEqualTo(2);
        assertThat(guessed.err()).contains("--star blocked", "--star queen");
        Ran ran = queens("solve --star queen --puzzle", "**..\n....\n....\n....");
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.err()).contains("row 0, column 0", "row 0, column 1");
        assertThat(queens("count --star blocked --puzzle", "**..\n....\n....\n....")
                        .out())
                .isEqualTo("1\n");
    }

    @Test
    void anEstimateGivesWhatItsShortSearchCountedIfTheSamplesFindNothing() {
        Path puzzle = folder.resolve("tight.param");
        queens("generate 24 --blocked 0.72 --seed 1 -o", puzzle);
        String count = queens("count -a exact-cover --puzzle", puzzle).out().strip();
        Ran ran = queens("estimate --samples 1000 --seed 1 --puzzle", puzzle);
        assertThat(ran.status()).isZero();
        assertThat(ran.out()).startsWith("exactly " + count + " solutions");
        JsonNode json = queens("estimate --samples 1000 --seed 1 --json --puzzle", puzzle)
                .json();
        assertThat(json.get("exactCount").asText()).isEqualTo(count);
    }

    @Test
    void anEstimateAdvisesAnnealingOnlyWhereThatIsTaken() {
        assertThat(queens("estimate 6 --samples 100 --seed 1").err())
                .contains("--samples")
                .doesNotContain("annealing");
        assertThat(queens("estimate 6 --samples 10000 --seed 1").status()).isZero();
        assertThat(queens("estimate 40 --samples 4 --seed 1").err()).contains("--method annealing");
        assertThat(queens("estimate 40 --samples 4 --seed 1 --method annealing").status())
                .isZero();
    }

    private Path generated(int seed) {
        Path puzzle = folder.resolve("puzzle.param");
        assertThat(queens("generate 8 --queens 1 --blocked 0.15 --diagonals 2 --seed", seed, "-o", puzzle)
                        .status())
                .isZero();
        return puzzle;
    }

    @ParameterizedTest
    @CsvSource({"pairwise, cadical", "sequential, cadical", "pairwise, clasp", "sequential, z3"})
    void aSatSolverAgreesOnTheExportedFormula(String encoding, String solver) throws Exception {
        Set<Boolean> answers = new HashSet<>();
        for (int seed = 0; seed < 20; seed++) {
            Path puzzle = generated(seed);
            Path formula = folder.resolve("puzzle.cnf");
            queens("export --puzzle", puzzle, "--encoding", encoding, "-o", formula);
            String answer = output(solver, formula.toString());
            boolean solvable = queens("solve --puzzle", puzzle).status() == 0;
            answers.add(solvable);
            Ran checked = Ran.piped(answer, "check - --complete --puzzle " + puzzle);
            assertThat(checked.status()).isEqualTo(solvable ? 0 : 2);
            assertThat(checked.out() + checked.err())
                    .contains(solvable ? "a solution of the puzzle" : "there is no solution");
        }
        assertThat(answers).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"pairwise, cadical", "sequential, cadical", "sequential, clasp", "pairwise, z3"})
    void aModelOfAPlainBoardNeedsNoSize(String encoding, String solver) throws Exception {
        Path formula = folder.resolve("plain.cnf");
        for (int n : new int[] {4, 5, 13}) {
            queens("export", n, "--encoding", encoding, "-o", formula);
            JsonNode checked = Ran.piped(output(solver, formula.toString()), "check - --json")
                    .json();
            assertThat(checked.get("n").asInt()).isEqualTo(n);
            assertThat(checked.get("solution").asBoolean()).isTrue();
        }
    }

    @Test
    void everyModelOfClaspIsRead() throws Exception {
        Path formula = folder.resolve("six.cnf");
        queens("export 6 --encoding pairwise -o", formula);
        assertThat(boardsIn(output("clasp", "0", formula.toString())))
                .containsExactlyInAnyOrderElementsOf(
                        queens("list 6").out().lines().toList());
    }

    @ParameterizedTest
    @CsvSource({
        "UNSAT, there is no solution",
        "s UNSATISFIABLE, there is no solution",
        "=====UNSATISFIABLE=====, there is no solution",
        "s UNKNOWN, gave up",
        "unknown, gave up",
        "=====UNKNOWN=====, gave up",
        "s SATISFIABLE, did not print it"
    })
    void aSolversVerdictIsNamedForWhatItIs(String verdict, String meaning) {
        Ran ran = Ran.piped(verdict + "\n", "check -");
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).hasLineCount(1).contains(meaning);
    }

    @Test
    void everyAnswerOfClingoIsRead() throws Exception {
        Path program = Files.writeString(folder.resolve("queens.lp"), """
                line(1..6).
                1 { queen(R, C) : line(C) } 1 :- line(R).
                :- queen(R, C), queen(S, C), R < S.
                :- queen(R, C), queen(S, D), R < S, |C - D| = S - R.
                """);
        assertThat(boardsIn(output("clingo", "--stats", "0", program.toString())))
                .containsExactlyInAnyOrderElementsOf(
                        queens("list 6").out().lines().toList());
    }

    /** What check makes of a program's whole output. */
    private static List<String> boardsIn(String output) {
        String checked = Ran.piped(output, "check - --format list").out();
        return checked.lines().filter(line -> line.startsWith("[")).toList();
    }

    @Test
    void miniZincFindsTheSameSolutions() throws Exception {
        int solutions = 0;
        for (int seed = 0; seed < 8; seed++) {
            Path puzzle = generated(seed);
            Path model = folder.resolve("puzzle.mzn");
            queens("export --puzzle", puzzle, "-o", model);
            List<String> expected =
                    queens("list --puzzle", puzzle).out().lines().toList();
            String answer = output("minizinc", "--solver", "gecode", "-a", "--statistics", model.toString());
            assertThat(answer).contains("=====").doesNotContain("ERROR");
            assertThat(boardsIn(answer)).containsExactlyInAnyOrderElementsOf(expected);
            solutions += expected.size();
        }
        assertThat(solutions).isPositive();
    }

    private String output(String... command) throws IOException, InterruptedException {
        boolean installed = Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(directory -> Files.isExecutable(Path.of(directory, command[0])));
        assertThat(installed || System.getenv("CI") == null)
                .as("CI must have " + command[0])
                .isTrue();
        assumeTrue(installed, "skipped: " + command[0] + " is not installed");
        Path output = folder.resolve("output");
        new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start()
                .waitFor();
        return Files.readString(output);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "solve --json", "count", "list"})
    void aPuzzleWithNoSolutionGetsItsAnswerBesideTheReadersNote(String command) {
        Ran ran = queens(command + " --puzzle", "*...\n....\n....\n....");
        assertThat(ran.status()).isEqualTo(command.startsWith("solve") ? 1 : 0);
        assertThat(ran.out())
                .matches(command.startsWith("solve") ? "(?s).*no.solution.*" : command.equals("count") ? "0\n" : "");
        assertThat(ran.err()).contains("--star blocked");
    }
}
