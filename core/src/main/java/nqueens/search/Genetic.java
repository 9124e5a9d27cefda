package nqueens.search;

import java.util.ArrayList;
import java.util.List;

/**
 * The genetic algorithm (Russell and Norvig, chapter 4), with the book's one-point crossover and mutation. The book
 * picks parents in proportion to their non-attacking pairs, in which boards of 20 queens hardly differ; here they win
 * small tournaments, and the best board always survives. A generation costs O(population n).
 *
 * @param population how many boards there are
 * @param mutation the chance that a child has one queen moved at random
 * @param patience how many generations in a row may fail to beat the best h so far
 * @param restarts how often to begin again at random boards when stuck, or {@link Search#UNLIMITED}
 */
public record Genetic(int population, double mutation, long patience, long restarts) implements Search {
    private static final int TOURNAMENT = 4;

    public Genetic {
        Setting.POPULATION.check(population);
        Setting.MUTATION.check(mutation);
        Setting.PATIENCE.check(patience);
        Setting.RESTARTS.check(restarts);
    }

    @Override
    public void search(Run run) {
        run.climbWithRestarts(
                restarts,
                first -> Generations.evolve(first, population, patience, run, parents -> breed(parents, run)));
    }

    private List<Position> breed(List<Position> parents, Run run) {
        SeededRandom random = run.random();
        List<Position> children = new ArrayList<>();
        while (children.size() < population - 1) {
            int[] child = reproduce(select(parents, random), select(parents, random), random);
            if (random.nextDouble() < mutation) {
                child[random.nextInt(child.length)] = random.nextInt(child.length);
            }
            children.add(Generations.evaluate(child, run));
        }
        children.add(Generations.best(parents)); // last, so that an equal child takes its place next time
        return children;
    }

    private static Position select(List<Position> parents, SeededRandom random) {
        Position winner = parents.get(random.nextInt(parents.size()));
        for (int round = 1; round < TOURNAMENT; round++) {
            Position rival = parents.get(random.nextInt(parents.size()));
            winner = rival.attackingPairs() < winner.attackingPairs() ? rival : winner;
        }
        return winner;
    }

    private static int[] reproduce(Position mother, Position father, SeededRandom random) {
        int[] child = mother.columns();
        for (int row = 1 + random.nextInt(child.length - 1); row < child.length; row++) {
            child[row] = father.column(row);
        }
        return child;
    }

    @Override
    public long bytesNeeded(int n) {
        return Generations.bytesNeeded(n, population);
    }
}
