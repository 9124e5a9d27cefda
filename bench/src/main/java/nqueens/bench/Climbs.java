package nqueens.bench;

import aima.core.environment.nqueens.AttackingPairsHeuristic;
import aima.core.environment.nqueens.NQueensBoard;
import aima.core.environment.nqueens.NQueensFunctionFactory;
import aima.core.environment.nqueens.NQueensGoalTest;
import aima.core.search.framework.problem.Problem;
import aima.core.search.local.HillClimbingSearch;
import aima.core.util.datastructure.XYLocation;
import java.util.Locale;
import java.util.concurrent.Callable;
import nqueens.Outcome;
import nqueens.search.HillClimbing;
import nqueens.search.Request;
import nqueens.search.Search;
import nqueens.search.SeededRandom;
import picocli.CommandLine.Command;

/** Steepest-ascent climbs from random boards of 8, on one thread. The share solved shows that both do the same job. */
@Command(name = "climbs", description = "Time hill climbing beside aima-core's.")
final class Climbs implements Callable<Integer> {
    private static final int N = 8;
    private static final long NANOS = 2_000_000_000L;

    private interface Climber {
        boolean solves(long seed) throws Exception;
    }

    @Override
    public Integer call() throws Exception {
        Search search = new HillClimbing(0, 0, HillClimbing.Ties.RANDOM);
        Request request = Request.of(N);
        Climber ours = seed -> search.solve(request.withSeed(seed)).outcome() == Outcome.SOLVED;
        for (String round : new String[] {"warm-up", "measured", "measured"}) {
            System.out.print(round + ":");
            double ratio = rate("queens", ours) / rate("aima-core", Climbs::aima);
            System.out.printf(Locale.ROOT, " ratio %.0f%n", ratio);
        }
        return 0;
    }

    private static double rate(String name, Climber climber) throws Exception {
        long start = System.nanoTime();
        long climbs = 0;
        long solved = 0;
        for (; System.nanoTime() - start < NANOS; climbs++) {
            solved += climber.solves(climbs) ? 1 : 0;
        }
        double rate = climbs * 1e9 / (double) (System.nanoTime() - start);
        System.out.printf(Locale.ROOT, " %s %.0f a second, %.1f%% solved;", name, rate, 100.0 * solved / climbs);
        return rate;
    }

    private static boolean aima(long seed) throws Exception {
        SeededRandom random = new SeededRandom(seed);
        NQueensBoard board = new NQueensBoard(N);
        for (int column = 0; column < N; column++) {
            board.addQueenAt(new XYLocation(column, random.nextInt(N)));
        }
        HillClimbingSearch search = new HillClimbingSearch(new AttackingPairsHeuristic());
        search.findActions(new Problem(
                board,
                NQueensFunctionFactory.getCActionsFunction(),
                NQueensFunctionFactory.getResultFunction(),
                new NQueensGoalTest()));
        return search.getOutcome() == HillClimbingSearch.SearchOutcome.SOLUTION_FOUND;
    }
}
