package nqueens.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import nqueens.BadInputException;
import nqueens.NotEnoughMemoryException;
import nqueens.Puzzle;
import nqueens.Square;
import nqueens.search.internal.Diagonals;

/** Seeded random puzzles of the three families, in any mix. They may or may not have a solution. */
public final class RandomPuzzles {
    /** The largest n. */
    public static final int MAX_SIZE = 100_000;

    private static final int MOST_BLOCKED = 1_000_000;

    /** For each queen, blocked square or diagonal: enough to draw it and, after that, to write it as text. */
    private static final int BYTES_PER_CONSTRAINT = 120;

    private static final int ATTEMPTS = 20;
    private static final int DRAWS_FOR_A_QUEEN = 100_000;

    private RandomPuzzles() {}

    /**
     * A puzzle whose queens stand on open squares and do not attack each other.
     *
     * @param blocked the share of all squares to block, from 0 to 1
     */
    public static Puzzle generate(int n, int queens, double blocked, int diagonals, long seed) {
        requirePossible(n, queens, blocked, diagonals);
        SeededRandom random = new SeededRandom(seed);
        Puzzle puzzle = withQueens(withDiagonals(n, diagonals, random), queens, random);
        return puzzle.withBlocked(blockedSquares(puzzle, (int) squares(n, queens, blocked), random));
    }

    /** Refuses what {@link #generate} would with any seed. With many queens, it may still run out of safe squares. */
    public static void requirePossible(int n, int queens, double blocked, int diagonals) {
        BadInputException.requireSize(n, MAX_SIZE, "generate");
        require("queens", queens, n);
        require("diagonals", diagonals, 4 * n - 2);
        if (!(blocked >= 0 && blocked <= 1)) {
            throw BadInputException.ofSetting("blocked", "is " + blocked + "; expected a share from 0 to 1");
        }
        long squares = squares(n, queens, blocked);
        if (squares > MOST_BLOCKED) {
            throw BadInputException.ofSetting(
                    "blocked", "makes " + squares + " squares; expected at most " + MOST_BLOCKED);
        }
        NotEnoughMemoryException.require(
                BYTES_PER_CONSTRAINT * (squares + queens + diagonals),
                "a puzzle with " + (squares + queens + diagonals) + " constraints");
    }

    private static long squares(int n, int queens, double blocked) {
        return Math.min(Math.round(blocked * n * n), (long) n * n - queens);
    }

    private static void require(String setting, int value, int most) {
        if (value < 0 || value > most) {
            throw BadInputException.ofSetting(setting, "is " + value + "; expected 0 to " + most);
        }
    }

    private static Puzzle withDiagonals(int n, int count, SeededRandom random) {
        int each = 2 * n - 1;
        int[] all = IntStream.range(0, 2 * each).toArray();
        random.shuffle(all);
        return Puzzle.of(n)
                .withExcludedRising(
                        Arrays.stream(all, 0, count).filter(k -> k < each).toArray())
                .withExcludedFalling(Arrays.stream(all, 0, count)
                        .filter(k -> k >= each)
                        .map(k -> k - each)
                        .toArray());
    }

    private static Puzzle withQueens(Puzzle puzzle, int count, SeededRandom random) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            List<Square> queens = drawQueens(puzzle, count, random);
            if (queens.size() == count) {
                return puzzle.withQueens(queens);
            }
        }
        throw BadInputException.ofSetting(
                "queens",
                "is " + count + ", but random placing ran out of safe squares in each of " + ATTEMPTS
                        + " attempts; ask for fewer");
    }

    /** Each queen goes on any of the safe squares, with equal chances. */
    private static List<Square> drawQueens(Puzzle puzzle, int count, SeededRandom random) {
        int n = puzzle.size();
        int[] rows = IntStream.range(0, n).toArray();
        int[] columns = rows.clone();
        Diagonals diagonals = new Diagonals(puzzle);
        List<Square> queens = new ArrayList<>();
        for (int draws = 0; queens.size() < count && draws < DRAWS_FOR_A_QUEEN; draws++) {
            int left = n - queens.size();
            int i = random.nextInt(left);
            int j = random.nextInt(left);
            if (diagonals.areFree(rows[i], columns[j])) {
                queens.add(new Square(rows[i], columns[j]));
                diagonals.take(rows[i], columns[j]);
                rows[i] = rows[left - 1];
                columns[j] = columns[left - 1];
                draws = 0;
            }
        }
        return queens;
    }

    private static List<Square> blockedSquares(Puzzle puzzle, int count, SeededRandom random) {
        int n = puzzle.size();
        Set<Long> drawn = new HashSet<>();
        puzzle.queens().forEach(queen -> drawn.add((long) queen.row() * n + queen.column()));
        List<Square> blocked = new ArrayList<>();
        while (blocked.size() < count) {
            Square square = new Square(random.nextInt(n), random.nextInt(n));
            if (drawn.add((long) square.row() * n + square.column())) {
                blocked.add(square);
            }
        }
        return blocked;
    }
}
