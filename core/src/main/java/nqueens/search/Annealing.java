package nqueens.search;

/**
 * Simulated annealing (Russell and Norvig, 3rd edition, figure 4.5): draws a random move, and takes it if it is no
 * worse, or else with a chance that falls as the temperature does. The temperature changes after every round of
 * n(n - 1) draws. A draw costs O(1).
 *
 * @param temperature where each climb begins; a move that raises h by d is taken with the chance exp(-d / temperature)
 * @param cooling what the temperature is multiplied by after every round; see also {@link #withSchedule}
 * @param restarts how often to begin again at a random board when frozen, or {@link Search#UNLIMITED}
 */
public record Annealing(double temperature, double cooling, long restarts) implements Search {
    /** Here fewer than one in 400 million worse moves is taken. */
    private static final double FROZEN = 0.05;

    /** How the temperature falls. No climb has more rounds than a geometric one, so that they compare fairly. */
    public enum Schedule {
        /** By a factor, the cooling, in each round. */
        GEOMETRIC,
        /** By the same amount in each round. */
        LINEAR,
        /** After k rounds it is the first temperature over log2(k + 2). */
        LOGARITHMIC
    }

    /** A record of its own, as adding a component to the public one would break programs that match on it. */
    private record Scheduled(Annealing annealing, Schedule schedule) implements Search {
        @Override
        public void search(Run run) {
            annealing.search(schedule, run);
        }

        @Override
        public String name() {
            return annealing.name();
        }
    }

    public Annealing {
        Setting.TEMPERATURE.check(temperature);
        Setting.COOLING.check(cooling);
        Setting.RESTARTS.check(restarts);
    }

    /** This search with another schedule than the geometric one. */
    public Search withSchedule(Schedule schedule) {
        return schedule == Schedule.GEOMETRIC ? this : new Scheduled(this, schedule);
    }

    @Override
    public void search(Run run) {
        search(Schedule.GEOMETRIC, run);
    }

    private void search(Schedule schedule, Run run) {
        run.climbWithRestarts(restarts, current -> anneal(current, schedule, run));
    }

    private void anneal(Position current, Schedule schedule, Run run) {
        long n = current.size();
        long refused = 0;
        double heat = temperature;
        for (long round = 1; heat >= FROZEN && current.attackingPairs() > 0; round++) {
            for (long draw = 0; draw < n * (n - 1) && current.attackingPairs() > 0; draw++) {
                Move move = Move.random(current, run);
                long rise = move.attackingPairs() - current.attackingPairs();
                // StrictMath gives the same bits, and so the same run, on every machine.
                double chance = rise <= 0 ? 1 : StrictMath.exp(-rise / heat);
                if (rise <= 0 || run.random().nextDouble() < chance) {
                    run.because(new Reason.Heat(heat, chance));
                    run.because(new Reason.Refused(refused));
                    run.move(move.row(), move.column());
                    refused = 0;
                } else {
                    refused++;
                }
            }
            heat = cooled(heat, round, schedule);
        }
        if (current.attackingPairs() > 0) {
            run.stuck(Impasse.FROZEN);
        }
    }

    /** The temperature after so many rounds. */
    private double cooled(double heat, long rounds, Schedule schedule) {
        if (schedule == Schedule.GEOMETRIC) {
            return heat * cooling;
        }
        double lastRound = StrictMath.log(FROZEN / temperature) / StrictMath.log(cooling);
        if (rounds > lastRound) {
            return 0;
        }
        return schedule == Schedule.LINEAR
                ? temperature - (temperature - FROZEN) * rounds / lastRound
                : temperature * StrictMath.log(2) / StrictMath.log(rounds + 2.0);
    }
}
