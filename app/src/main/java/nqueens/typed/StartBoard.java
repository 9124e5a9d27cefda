package nqueens.typed;

import nqueens.BadInputException;
import nqueens.Board;
import nqueens.notation.Reading;

/** The board of {@code --from}. */
public final class StartBoard {
    private StartBoard() {}

    /** Refuses what a local search could only ignore or misread. */
    public static Board of(Reading start) {
        if (start.closedSquares().hasClosedSquares()) {
            throw BadInputException.ofSetting("from", "has blocked squares, which only a puzzle can have");
        }
        try {
            return start.board();
        } catch (BadInputException arrangement) {
            throw BadInputException.ofSetting("from", "cannot start a search: " + arrangement.getMessage());
        }
    }
}
