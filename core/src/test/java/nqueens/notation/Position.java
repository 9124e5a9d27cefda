package nqueens.notation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nqueens.Oracle;
import nqueens.Square;

/** What a writer of a text means: each row's column, or -1 for an empty row, and any blocked squares. */
record Position(List<Integer> columns, List<Square> blocked) {
    private static final List<List<int[]>> SOLUTIONS = IntStream.rangeClosed(0, 12)
            .mapToObj(n -> n < 4 ? List.<int[]>of() : Oracle.solutions(n))
            .toList();

    static Position solution(int n, Random random) {
        List<int[]> all = SOLUTIONS.get(n);
        return new Position(
                Arrays.stream(all.get(random.nextInt(all.size()))).boxed().toList(), List.of());
    }

    static Position shuffled(int n, Random random) {
        List<Integer> columns = new ArrayList<>(IntStream.range(0, n).boxed().toList());
        Collections.shuffle(columns, random);
        return new Position(columns, List.of());
    }

    /** One to three queens of a solution, and perhaps some blocked squares in the other rows. */
    static Position sparse(int n, int leastQueens, boolean withBlocked, Random random) {
        List<Integer> columns = new ArrayList<>(solution(n, random).columns);
        List<Integer> rows = new ArrayList<>(IntStream.range(0, n).boxed().toList());
        Collections.shuffle(rows, random);
        List<Square> blocked = new ArrayList<>();
        for (int row : rows.subList(leastQueens + random.nextInt(4 - leastQueens), n)) {
            columns.set(row, -1);
            if (withBlocked && random.nextBoolean()) {
                blocked.add(new Square(row, random.nextInt(n)));
            }
        }
        Collections.sort(blocked);
        return new Position(columns, blocked);
    }

    /** A near miss. */
    Position withOneQueenMoved(Random random) {
        int row = queens().get(random.nextInt(queens().size())).row();
        List<Integer> moved = new ArrayList<>(columns);
        moved.set(row, (columns.get(row) + 1 + random.nextInt(size() - 1)) % size());
        return new Position(moved, blocked);
    }

    int size() {
        return columns.size();
    }

    List<Square> queens() {
        return IntStream.range(0, size())
                .filter(row -> columns.get(row) >= 0)
                .mapToObj(row -> new Square(row, columns.get(row)))
                .toList();
    }

    String meaning() {
        return describe(size(), queens(), blocked);
    }

    /** As {@code kinds.txt} writes a puzzle. */
    static String describe(int n, List<Square> queens, List<Square> blocked) {
        return "n=" + n + squares(" queens", queens) + squares(" blocked", blocked);
    }

    private static String squares(String name, List<Square> squares) {
        return squares.isEmpty()
                ? ""
                : squares.stream()
                        .sorted()
                        .map(square -> " " + square.row() + "." + square.column())
                        .collect(Collectors.joining("", name, ""));
    }
}
