package nqueens.cli;

import nqueens.Attacks;
import nqueens.BadInputException;
import nqueens.Puzzle;
import nqueens.notation.BoardReader;
import nqueens.notation.Orientation;
import nqueens.notation.Reading;
import nqueens.present.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that give a puzzle. */
final class PuzzleOptions {
    @Option(
            names = "--puzzle",
            paramLabel = "FILE",
            description = "Fixed queens, blocked squares and excluded diagonals: a file, - or the text itself.")
    @Nullable
    String source;

    @Option(names = "--diagonals", paramLabel = "D", description = "Apply only the file's first D excluded diagonals.")
    @Nullable
    Integer diagonals;

    /** A puzzle, held by rows or columns. */
    record Given(Puzzle puzzle, Orientation by) {}

    /** The puzzle of {@code --puzzle}, or else the plain one of size n. Either may give the size; both must agree. */
    Given read(@Nullable Integer n, @Nullable Orientation held, BoardOptions boards, Console console) {
        Orientation by = held != null ? held : boards.by != null ? boards.by : Orientation.ROWS;
        if (n != null && boards.size != null && !n.equals(boards.size)) {
            throw new BadInputException("--size is " + boards.size + ", but n is " + n);
        }
        Integer size = n != null ? n : boards.size;
        if (source == null) {
            if (diagonals != null) {
                throw new BadInputException("--diagonals needs a --puzzle that lists them");
            }
            if (size == null) {
                throw new BadInputException("the size N is missing; give it, or a board or puzzle that has it");
            }
            return new Given(Puzzle.of(size), by);
        }
        BoardReader reader = size == null ? boards.reader() : boards.reader().size(size);
        Reading reading = BoardOptions.read(
                diagonals == null ? reader : reader.diagonals(diagonals), source, "--puzzle", console);
        Given given = new Given(
                reading.by() == by ? reading.puzzle() : reading.puzzle().transposed(), by);
        given.puzzle().clash().ifPresent(pair -> console.note(clash(pair, by, boards.base(), reading)));
        return given;
    }

    void refuseWithUnique(boolean unique) {
        if (unique && source != null) {
            throw new BadInputException(
                    "--unique cannot go with --puzzle: a turn or mirror image of a solution need not"
                            + " solve the puzzle");
        }
    }

    private static String clash(Attacks.Pair pair, Orientation by, int base, Reading reading) {
        return "the fixed queens at " + Words.square(by.turn(pair.first()), base) + " and at "
                + Words.square(by.turn(pair.second()), base) + " attack each other"
                + (reading.hasStarQueens() ? "; if * marks a blocked square, use --star blocked" : "");
    }
}
