package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    solve 0                                    | n is 0
                    solve -5                                   | n is -5
                    solve eight                                | n is 'eight'
                    solve 99999999999                          | 1 to 1000000000
                    solve                                      | N is missing
                    solve 8 9                                  | '9'
                    solve 8 -a magic                           | no algorithm 'magic'
                    solve 8 -a backtracking --sideways 3       | --sideways is no setting of backtracking
                    solve 8 -a hill-climbing --ties best       | --ties is 'best'
                    solve 8 -a colour-split                    | can only count
                    solve 9 --from 43254323                    | size 8
                    solve --from 43254323 -a backtracking      | takes no --from
                    solve 8 --time-limit soon                  | --time-limit
                    solve 8 --max-steps -1                     | --max-steps is -1
                    solve 8 --threads 0                        | --threads is 0
                    solve 8 --base 2                           | --base is 2
                    solve 8 --by diagonals                     | --by
                    solve 12 --format digits                   | up to n = 9
                    solve 8 -o board.xyz                       | names no format
                    solve 8 -o no/such/folder/board.txt        | cannot write
                    count 29                                   | 1 to 28
                    count 8 -a hill-climbing                   | cannot count
                    count 8 --restarts 3                       | --restarts is no setting of auto
                    count 8 --part 0/3                         | I from 1 to K
                    count 8 --part half                        | --part is 'half'
                    count 8 -a backtracking --estimate         | --estimate belongs to the fast counters
                    count 8 --checkpoint .                     | no checkpoint
                    list 8 --limit -1                          | --limit is -1
                    check 1,3,7,2                              | item 3: found 7
                    check missing.txt                          | no such file
                    draw . -o a.svg                            | it is a folder
                    merge missing.txt                          | no such file
                    solve 8 -a genetic --population 1          | --population is 1; expected a whole number from 2
                    solve 8 -a annealing --temperature -1      | --temperature is -1
                    solve 8 -a annealing --cooling NaN         | --cooling is 'NaN'
                    solve --from 43254323 -a swaps             | takes no --from
                    experiment --trials 0                      | --trials is 0
                    experiment -n 9..4                         | -n has the range 9..4
                    experiment -n 4,x                          | n is 'x'
                    experiment -a backtracking --sideways 1    | --sideways is no setting of backtracking
                    experiment -a beam --job count             | cannot count
                    experiment -a colour-split                 | --job count
                    experiment -a backtracking -n 4,2000       | 1 to 1000
                    experiment --from 43254323 -n 9            | has size 8
                    experiment --per-trial --json              | --per-trial writes CSV only
                    count 8 --puzzle b4,d5 --unique            | --unique cannot go with --puzzle
                    solve 8 --puzzle b4,d5 -a beam             | beam cannot honour
                    count 8 --trace -a colour-split            | colour-split places no queens
                    count 8 --puzzle b4 --symmetries           | --symmetries cannot go with --puzzle
                    count 30 --puzzle b4 -a colour-split       | 1 to 28
                    count 70 --puzzle b4 --part 1/2            | 69 empty rows
                    count 8 --puzzle b4 --scheme necklace-1    | only the plain board
                    count 8 --puzzle b4 --spark local          | only the plain board
                    count 8 -a bitboard --scheme necklace-1    | belongs to colour-split
                    count 12..4                                | : n has the range 12..4
                    count 4..                                  | a range needs both its ends
                    estimate 65 --method probes                | --method probes takes at most 64 empty rows
                    estimate 8 --method annealing              | --method annealing takes at least 10 empty rows
                    estimate 8 --method guess                  | expected auto, probes or annealing
                    estimate 8 --method probes --tree          | --method is for solutions
                    experiment -n 70 --queens 2 -a bitboard    | has 68 empty rows
                    count 27..29                               | 1 to 28
                    count 4..6 --puzzle b2                     | a range of sizes cannot go with --puzzle
                    count 4..6 --part 1/2                      | --part is for one count
                    solve 65 -a bitboard                       | 1 to 64
                    solve 10001 -a exact-cover                 | 1 to 10000
                    estimate 10001                             | 1 to 10000
                    estimate 151 --tree                        | 1 to 150
                    estimate 8 --samples 0                     | --samples is 0
                    experiment --queens 9                      | --queens is 9
                    experiment --queens 1..x                   | --queens has '1..x'
                    experiment --blocked 2                     | a share from 0 to 1
                    experiment --queens 2 -a beam              | beam cannot honour
                    experiment --queens 2 --job count          | --job count
                    solve --puzzle b4,d5                       | --size
                    solve 8 --diagonals 2                      | --diagonals needs a --puzzle
                    generate 8 --queens 9                      | --queens is 9
                    generate 8 --blocked 1.5                   | --blocked is 1.5
                    generate 8 --diagonals 2 --format grid     | cannot hold excluded diagonals
                    export 8 --format minizinc --encoding pairwise| --encoding
                    dance                                      | no command 'dance'
                    """)
    void getsOneMessageAndStatusTwo(String command, String message) {
        Ran ran = Ran.queens(command);
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.out()).isEmpty();
        assertThat(ran.err())
                .startsWith("queens: ")
                .contains(message)
                .hasLineCount(1)
                .doesNotContain("Exception");
    }
}
