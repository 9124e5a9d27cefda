package nqueens.search;

import org.jspecify.annotations.Nullable;

/**
 * First-choice hill climbing (a variant of Russell and Norvig, 3rd edition, figure 4.2): draws successors at random and
 * takes the first that will do. A step costs O(1) while good moves are common, and O(n^2) near the bottom.
 *
 * @param sideways how many moves in a row may leave h unchanged
 * @param restarts how often to begin again at a random board when stuck, or {@link Search#UNLIMITED}
 */
public record FirstChoice(long sideways, long restarts) implements Search {
    public FirstChoice {
        Setting.SIDEWAYS.check(sideways);
        Setting.RESTARTS.check(restarts);
    }

    @Override
    public void search(Run run) {
        run.climbWithRestarts(restarts, current -> climb(current, run));
    }

    private void climb(Position current, Run run) {
        long sidewaysInARow = 0;
        while (current.attackingPairs() > 0) {
            long h = current.attackingPairs();
            Move move = firstAtMost(sidewaysInARow < sideways ? h : h - 1, current, run);
            if (move == null) {
                run.stuck(sidewaysInARow < sideways ? Impasse.LOCAL_MINIMUM : Impasse.SIDEWAYS_LIMIT);
                return;
            }
            sidewaysInARow = move.attackingPairs() == h ? sidewaysInARow + 1 : 0;
            run.move(move.row(), move.column());
        }
    }

    private static @Nullable Move firstAtMost(long most, Position current, Run run) {
        long n = current.size();
        for (long draw = 0; draw < n * (n - 1); draw++) {
            Move move = Move.random(current, run);
            if (move.attackingPairs() <= most) {
                run.because(new Reason.Refused(draw));
                return move;
            }
        }
        run.because(new Reason.Refused(n * (n - 1)));
        // Random draws cannot show that no move will do, so look at them all.
        return Move.weighted(current, run, h -> h <= most ? 1 : 0);
    }
}
