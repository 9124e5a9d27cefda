package nqueens.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import nqueens.search.Algorithm;
import nqueens.search.Algorithms;
import nqueens.search.Setting;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A flag for every setting in the library's list, so that a new algorithm needs no change here. */
final class SettingOptions {
    private final Map<String, OptionSpec> options = new LinkedHashMap<>();

    /** Hidden flags are still parsed, so that a misplaced one gets an explanation. */
    void addTo(CommandSpec spec, boolean shown) {
        for (Algorithm algorithm : Algorithms.all()) {
            for (Setting setting : algorithm.settings()) {
                if (!options.containsKey(setting.name())) {
                    String description = setting.description();
                    OptionSpec option = OptionSpec.builder("--" + setting.name())
                            .type(String.class)
                            .paramLabel("VALUE")
                            .description(Character.toUpperCase(description.charAt(0)) + description.substring(1) + ".")
                            .hidden(!shown)
                            .build();
                    options.put(setting.name(), option);
                    spec.addOption(option);
                }
            }
        }
    }

    /** The settings that were given, as typed. */
    Map<String, String> given() {
        Map<String, String> given = new LinkedHashMap<>();
        for (Map.Entry<String, OptionSpec> option : options.entrySet()) {
            String value = option.getValue().getValue();
            if (value != null) {
                given.put(option.getKey(), value);
            }
        }
        return given;
    }
}
