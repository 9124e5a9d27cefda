package nqueens.search;

/**
 * Simulated annealing (Russell and Norvig, chapter 4): draws a random move, and takes it if it is no worse, or else with
 * a chance that falls as the temperature does. A draw costs O(1).
 *
 * @param temperature where each climb begins; a move that raises h by d is taken with the chance exp(-d / temperature)
 * @param cooling what the temperature is multiplied by after every n(n - 1) draws
 * @param restarts how often to begin again at a random board when frozen, or {@link Search#UNLIMITED}
 */
public record Annealing(double temperature, double cooling, long restarts) implements Search {
    /** Here fewer than one in 400 million worse moves is taken. */
    private static final double FROZEN = 0.05;

    public Annealing {
        Setting.TEMPERATURE.check(temperature);
        Setting.COOLING.check(cooling);
        Setting.RESTARTS.check(restarts);
    }

    @Override
    public void search(Run run) {
        run.climbWithRestarts(restarts, current -> anneal(current, run));
    }

    private void anneal(Position current, Run run) {
        long n = current.size();
        for (double heat = temperature; heat >= FROZEN && current.attackingPairs() > 0; heat *= cooling) {
            for (long draw = 0; draw < n * (n - 1) && current.attackingPairs() > 0; draw++) {
                Move move = Move.random(current, run);
                long rise = move.attackingPairs() - current.attackingPairs();
                // StrictMath gives the same bits, and so the same run, on every machine.
                if (rise <= 0 || run.random().nextDouble() < StrictMath.exp(-rise / heat)) {
                    run.move(move.row(), move.column());
                }
            }
        }
    }
}
