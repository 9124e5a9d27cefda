package nqueens.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A text in an ordinary layout, whose meaning is known.
 *
 * @param job the settings to read it with, as {@code kinds.txt} writes them
 * @param isTie whether its shape leaves a doubt that only a flag could settle
 */
record OrdinaryText(long seed, String text, String job, List<Position> meant, boolean isMachineMade, boolean isTie) {
    private static final int HOW_MANY = Integer.getInteger("queens.texts", 4000);

    private enum Layout {
        GRID,
        NESTED,
        LIST,
        PAIRS,
        BOARDS
    }

    /** Solutions or other permutations, near misses and sparse puzzles, in turn. */
    static Stream<OrdinaryText> all() {
        return LongStream.range(0, HOW_MANY).mapToObj(OrdinaryText::of);
    }

    private static OrdinaryText of(long seed) {
        Random random = new Random(seed * 7919);
        Layout layout = layout(seed);
        int n = 4 + random.nextInt(9);
        boolean isGrid = layout == Layout.GRID || layout == Layout.NESTED;
        if (seed % 3 == 2 && layout != Layout.BOARDS) {
            Position puzzle = Position.sparse(n, layout == Layout.PAIRS ? 2 : 1, layout == Layout.GRID, random);
            return written(seed, List.of(puzzle));
        }
        List<Position> boards = new ArrayList<>();
        int count = layout == Layout.BOARDS ? 2 + random.nextInt(12) : isGrid && random.nextInt(4) == 0 ? 3 : 1;
        boolean isShuffled = seed % 3 == 0 && random.nextBoolean();
        Stream.generate(() -> isShuffled ? Position.shuffled(4 + n % 3, random) : Position.solution(n, random))
                .limit(count)
                .forEach(boards::add);
        OrdinaryText right = written(seed, boards);
        return seed % 3 == 0 ? right : right.withOneQueenMoved();
    }

    private static Layout layout(long seed) {
        return List.of(Layout.GRID, Layout.GRID, Layout.GRID, Layout.NESTED, Layout.LIST, Layout.PAIRS, Layout.BOARDS)
                .get((int) (seed % 7));
    }

    /** The same text, but for one queen. */
    OrdinaryText withOneQueenMoved() {
        Random random = new Random(text.hashCode());
        List<Position> moved = new ArrayList<>(meant);
        int which = random.nextInt(moved.size());
        moved.set(which, moved.get(which).withOneQueenMoved(random));
        return written(seed, moved);
    }

    private static OrdinaryText written(long seed, List<Position> meant) {
        Layouts writer = new Layouts(seed * 104_729);
        Position first = meant.get(0);
        int n = first.size();
        boolean isPuzzle = first.queens().size() < n;
        String text = switch (layout(seed)) {
            case GRID -> writer.grid(meant, isPuzzle);
            case NESTED -> writer.nested(meant);
            case LIST -> writer.list(first);
            case PAIRS -> writer.pairs(first);
            case BOARDS -> writer.boards(meant);
        };
        boolean needsFlags = isPuzzle && layout(seed) == Layout.PAIRS;
        String job = !isPuzzle ? "board" : needsFlags ? "puzzle size=" + n + " base=" + writer.base : "puzzle";
        boolean hidesItsBase = writer.hasNumbers
                && writer.base == 1
                && layout(seed) != Layout.PAIRS
                && meant.stream().anyMatch(board -> !board.columns().contains(n - 1));
        boolean mayBeginWithN = writer.isBareLine
                && meant.stream().allMatch(board -> board.columns().get(0) + writer.base == n - 1);
        boolean mayBeAHeader = layout(seed) == Layout.BOARDS
                && first.columns().equals(first.columns().stream().sorted().toList());
        return new OrdinaryText(
                seed,
                writer.saved(text),
                job,
                meant,
                writer.isMachineMade,
                hidesItsBase || mayBeginWithN || mayBeAHeader);
    }

    List<String> meanings() {
        return meant.stream().map(Position::meaning).toList();
    }

    @Override
    public String toString() {
        return "seed " + seed + ", " + job + ", meant as " + meanings() + "\n"
                + text.replace("\r\n", "\n").replace('\r', '\n') + "\n";
    }
}
