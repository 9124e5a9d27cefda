package nqueens.search;

import static nqueens.search.Setting.COOLING;
import static nqueens.search.Setting.MUTATION;
import static nqueens.search.Setting.PATIENCE;
import static nqueens.search.Setting.POPULATION;
import static nqueens.search.Setting.RESTARTS;
import static nqueens.search.Setting.SIDEWAYS;
import static nqueens.search.Setting.TEMPERATURE;
import static nqueens.search.Setting.TIES;
import static nqueens.search.Setting.WIDTH;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import nqueens.BadInputException;
import nqueens.search.Algorithm.Values;

/** The one list of algorithms, from which the commands take their names, flags and defaults. */
public final class Algorithms {
    private static final List<Algorithm> ALL = List.of(
            new Algorithm("auto", "The fastest that fits the job; the result names it", values -> new Auto()),
            new Algorithm(
                    "brute-force", "Every permutation, in the order of Heap's algorithm", values -> new BruteForce()),
            new Algorithm(
                    "backtracking",
                    "Row by row, left to right, on safe squares only (also recursive-descent)",
                    values -> new Backtracking()),
            new Algorithm(
                    "forward-checking",
                    "Backtracking on the row with the fewest safe squares",
                    values -> new ForwardChecking()),
            new Algorithm(
                    "exact-cover",
                    "The puzzle solver: the tightest row or column first, with reasoning",
                    values -> new ExactCover()),
            new Algorithm("colour-split", "The fast counter: black and white squares apart, then multiplied", null),
            new Algorithm(
                    "gradient-descent",
                    "The best successor until stuck, then a fresh random board",
                    Algorithms::hillClimbing,
                    SIDEWAYS.byDefault("0"),
                    RESTARTS.byDefault("unlimited"),
                    TIES.byDefault("random")),
            new Algorithm(
                    "hill-climbing",
                    "The same search as one climb, with sideways moves",
                    Algorithms::hillClimbing,
                    SIDEWAYS.byDefault("100"),
                    RESTARTS.byDefault("0"),
                    TIES.byDefault("random")),
            new Algorithm(
                    "first-choice",
                    "The first successor, drawn at random, that is no worse",
                    values -> new FirstChoice(values.whole(SIDEWAYS), values.whole(RESTARTS)),
                    SIDEWAYS.byDefault("100"),
                    RESTARTS.byDefault("unlimited")),
            new Algorithm(
                    "stochastic",
                    "A better successor at random, the steeper the likelier",
                    values -> new Stochastic(values.whole(SIDEWAYS), values.whole(RESTARTS)),
                    SIDEWAYS.byDefault("100"),
                    RESTARTS.byDefault("unlimited")),
            new Algorithm(
                    "annealing",
                    "Random moves, with worse ones ever less often as it cools",
                    values -> new Annealing(values.real(TEMPERATURE), values.real(COOLING), values.whole(RESTARTS)),
                    TEMPERATURE.byDefault("0.5"),
                    COOLING.byDefault("0.99"),
                    RESTARTS.byDefault("unlimited")),
            new Algorithm(
                    "beam",
                    "The best successors of several boards at once",
                    values -> new Beam((int) values.whole(WIDTH), values.whole(PATIENCE), values.whole(RESTARTS)),
                    WIDTH.byDefault("10"),
                    PATIENCE.byDefault("50"),
                    RESTARTS.byDefault("unlimited")),
            new Algorithm(
                    "genetic",
                    "A population that breeds by crossover and mutation",
                    values -> new Genetic(
                            (int) values.whole(POPULATION),
                            values.real(MUTATION),
                            values.whole(PATIENCE),
                            values.whole(RESTARTS)),
                    POPULATION.byDefault("100"),
                    MUTATION.byDefault("0.8"),
                    PATIENCE.byDefault("500"),
                    RESTARTS.byDefault("unlimited")),
            new Algorithm(
                    "min-conflicts",
                    "From a greedy start, an attacked queen to its least attacked square",
                    values -> new MinConflicts(values.whole(PATIENCE), values.whole(RESTARTS)),
                    PATIENCE.byDefault("500"),
                    RESTARTS.byDefault("unlimited")),
            new Algorithm(
                    "swaps",
                    "A random greedy permutation, repaired by swaps: for millions of queens",
                    values -> new Swaps()),
            new Algorithm("construction", "The closed formula; no search", values -> new Construction()));

    private Algorithms() {}

    public static List<Algorithm> all() {
        return ALL;
    }

    public static Algorithm named(String name) {
        String wanted = name.strip().toLowerCase(Locale.ROOT).replace('_', '-');
        wanted = switch (wanted) {
            case "recursive-descent" -> "backtracking";
            case "color-split" -> "colour-split";
            default -> wanted;
        };
        List<String> names = new ArrayList<>();
        for (Algorithm algorithm : ALL) {
            if (algorithm.name().equals(wanted)) {
                return algorithm;
            }
            names.add(algorithm.name());
        }
        throw new BadInputException(
                "there is no algorithm '" + name + "'; expected one of " + String.join(", ", names));
    }

    /** The end of a message about a misplaced setting. */
    static String owners(String setting) {
        List<String> owners = ALL.stream()
                .filter(algorithm -> algorithm.takes(setting))
                .map(Algorithm::name)
                .toList();
        return owners.isEmpty() ? "" : "; it belongs to " + String.join(", ", owners);
    }

    private static Search hillClimbing(Values values) {
        HillClimbing.Ties ties = HillClimbing.Ties.valueOf(values.word(TIES).toUpperCase(Locale.ROOT));
        return new HillClimbing(values.whole(SIDEWAYS), values.whole(RESTARTS), ties);
    }
}
