package nqueens.present;

import nqueens.BadInputException;
import nqueens.Board;
import nqueens.notation.Reading;

/** The board of {@code --from}. */
public final class StartBoard {
    private StartBoard() {}

    /** Refuses what a local search could only ignore or misread. */
    public static Board of(Reading start) {
        if (start.closedSquares().hasClosedSquares()) {
            throw new BadInputException(
                    "--from has blocked squares, which a start board cannot; give them as --puzzle");
        }
        try {
            return start.board();
        } catch (BadInputException arrangement) {
            throw new BadInputException("--from cannot start a local search: " + arrangement.getMessage());
        }
    }
}
