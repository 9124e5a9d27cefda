package nqueens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BoardTest {
    @Property(seed = "1", tries = 200)
    void theFirstPairsAreTheSameUnderEveryLimit(@ForAll long seed) {
        List<Square> queens = Board.of(Oracle.randomColumns(9, seed)).queens();
        List<Attacks.Pair> all = new ArrayList<>();
        for (Square one : queens) {
            for (Square other : queens.subList(one.row() + 1, 9)) {
                int across = Math.abs(one.column() - other.column());
                if (across == 0 || across == other.row() - one.row()) {
                    all.add(new Attacks.Pair(one, other));
                }
            }
        }
        for (int limit : new int[] {0, 1, 2, 5, Integer.MAX_VALUE - 1, Integer.MAX_VALUE}) {
            assertThat(Attacks.pairs(9, queens, limit)).isEqualTo(all.subList(0, Math.min(limit, all.size())));
        }
    }

    @Test
    void theLargestLimitGivesAllOfTheTextbooksPairs() {
        assertThat(Attacks.pairs(8, Queens.read("43254323").queens(), Integer.MAX_VALUE))
                .hasSize(17);
    }

    @Property(seed = "1", tries = 300)
    void attackingPairsMatchTheOracle(@ForAll @IntRange(min = 1, max = 70) int n, @ForAll long seed) {
        int[] columns = Oracle.randomColumns(n, seed);
        Board board = Board.of(columns);
        assertThat(board.attackingPairs()).isEqualTo(Oracle.attackingPairs(columns));
        assertThat(board.isSolution()).isEqualTo(Oracle.attackingPairs(columns) == 0);
    }

    @Property(seed = "2", tries = 300)
    void anyArrangementListsItsFirstPairs(
            @ForAll @IntRange(min = 1, max = 9) int n,
            @ForAll @IntRange(min = 1, max = 40) int limit,
            @ForAll long seed) {
        List<Square> queens = new Random(seed)
                .ints(2L * n, 0, n * n)
                .distinct()
                .sorted()
                .mapToObj(square -> new Square(square / n, square % n))
                .toList();
        List<Attacks.Pair> all = new ArrayList<>();
        for (Square first : queens) {
            queens.stream()
                    .filter(second -> first.compareTo(second) < 0 && first.attacks(second))
                    .forEach(second -> all.add(new Attacks.Pair(first, second)));
        }
        assertThat(Attacks.count(n, queens)).isEqualTo(all.size());
        assertThat(Attacks.pairs(n, queens, limit)).isEqualTo(all.subList(0, Math.min(limit, all.size())));
    }

    @Test
    void attackingPairsOutgrowAnInt() {
        assertThat(Board.adopt(new int[1_000_000]).attackingPairs()).isEqualTo(499_999_500_000L);
    }

    @Test
    void eightQueensHaveElevenClassesOfEightAndOneOfFour() {
        List<Integer> sizes = Oracle.solutions(8).stream()
                .map(Board::of)
                .filter(Board::isCanonical)
                .map(board -> board.symmetries().size())
                .sorted()
                .toList();
        assertThat(sizes).containsExactly(4, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8);
    }

    @Test
    void isAValue() {
        int[] columns = {1, 3, 0, 2};
        Board board = Board.of(columns);
        columns[0] = 0;
        board.columns()[1] = 0;
        assertThat(board).isEqualTo(Board.of(1, 3, 0, 2)).hasSameHashCodeAs(Board.of(1, 3, 0, 2));
        assertThatThrownBy(() -> Board.of(0, 2)).hasMessage("row 1 has column 2; expected 0 to 1");
    }

    @Test
    void theFrontDoorIsOneLine() {
        assertThat(Queens.solve(8).orElseThrow().isSolution()).isTrue();
        assertThat(Queens.solve(3)).isEmpty();
        assertThat(Queens.count(10)).isEqualTo(BigInteger.valueOf(724));
        assertThat(Queens.read("43254323").attackingPairs()).isEqualTo(17);
    }
}
