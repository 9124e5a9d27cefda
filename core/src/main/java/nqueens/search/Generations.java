package nqueens.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/** The loop that beam search and the genetic algorithm share. */
final class Generations {
    private Generations() {}

    /** From one board and random others, breeds until a solution appears or the best h has not fallen for too long. */
    static void evolve(Position first, int size, long patience, Run run, UnaryOperator<List<Position>> breed) {
        if (first.attackingPairs() == 0) {
            return;
        }
        List<Position> population = new ArrayList<>(List.of(first));
        while (population.size() < size) {
            population.add(evaluate(run.randomColumns(), run));
        }
        long record = best(population).attackingPairs();
        if (record == 0) {
            run.generation(best(population));
        }
        for (long waited = 0; record > 0 && waited < patience; ) {
            population = breed.apply(population);
            Position best = best(population);
            run.generation(best);
            waited = best.attackingPairs() < record ? 0 : waited + 1;
            record = Math.min(record, best.attackingPairs());
        }
    }

    static Position evaluate(int[] columns, Run run) {
        run.evaluated(1);
        run.work(columns.length);
        return new Position(columns);
    }

    static Position best(List<Position> population) {
        return Collections.min(population, Comparator.comparingLong(Position::attackingPairs));
    }

    /** Two generations are alive at once. */
    static long bytesNeeded(int n, int size) {
        return (2L * size + 1) * (28L * n + 200);
    }
}
