package nqueens.typed;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nqueens.BadInputException;
import nqueens.experiment.Contender;
import nqueens.search.Algorithm;
import nqueens.search.Algorithms;

/** Crosses the algorithms of an experiment with the values of the settings that each takes. */
public final class Contenders {
    private Contenders() {}

    public static List<Algorithm> algorithms(String names) {
        return Ranges.expand("algorithm", names).stream()
                .map(Algorithms::named)
                .distinct()
                .toList();
    }

    public static List<Contender> of(String names, Map<String, String> settings) {
        List<Algorithm> algorithms = algorithms(names);
        for (String setting : settings.keySet()) {
            if (algorithms.stream().noneMatch(algorithm -> algorithm.takes(setting))) {
                throw BadInputException.ofSetting(setting, "is no setting of " + names.replace(",", " or "));
            }
        }
        List<Contender> contenders = new ArrayList<>();
        for (Algorithm algorithm : algorithms) {
            List<Map<String, String>> choices = List.of(Map.of());
            for (Map.Entry<String, String> setting : settings.entrySet()) {
                if (algorithm.takes(setting.getKey())) {
                    choices = cross(choices, setting.getKey(), Ranges.expand(setting.getKey(), setting.getValue()));
                }
            }
            choices.forEach(choice -> contenders.add(Contender.of(algorithm.name(), choice)));
        }
        return contenders;
    }

    /** In the list, the values of the first setting change most often. */
    private static List<Map<String, String>> cross(
            List<Map<String, String>> choices, String name, List<String> values) {
        if ((long) choices.size() * values.size() > Ranges.MOST) {
            throw BadInputException.ofSetting(name, "makes over " + Ranges.MOST + " combinations of settings");
        }
        List<Map<String, String>> crossed = new ArrayList<>();
        for (String value : values) {
            for (Map<String, String> choice : choices) {
                Map<String, String> longer = new LinkedHashMap<>(choice);
                longer.put(name, value);
                crossed.add(longer);
            }
        }
        return crossed;
    }
}
