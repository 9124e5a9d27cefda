package nqueens.search;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import nqueens.BadInputException;

/** One setting of an {@link Algorithm}: its flag, its meaning, its range and that algorithm's default. */
public final class Setting {
    static final Setting SIDEWAYS =
            whole("sideways", "the most moves in a row that leave h unchanged", 0, 1_000_000_000);
    static final Setting RESTARTS = whole("restarts", "how often to begin again when stuck", 0, Search.UNLIMITED);
    static final Setting TIES = choice("ties", "which of several best moves to take", "random", "first");

    static final Setting PATIENCE = whole("patience", "the most tries in a row without a new best h", 1, 1_000_000_000);
    static final Setting WIDTH = whole("width", "how many boards the beam keeps", 1, 1_000_000);
    static final Setting POPULATION = whole("population", "how many boards breed", 2, 1_000_000);
    static final Setting MUTATION = real("mutation", "the chance that a child has one queen moved", 0, 1);
    static final Setting TEMPERATURE = real("temperature", "the heat at which each climb begins", 0.05, 1_000_000);
    static final Setting COOLING =
            real("cooling", "the factor by which it cools after every n(n - 1) draws", 0.001, 0.999999);

    private static final String UNLIMITED = "unlimited";

    private final String name;
    private final String description;
    private final boolean whole;
    private final double least;
    private final double most;
    private final List<String> choices;
    private final String defaultValue;

    private Setting(
            String name,
            String description,
            boolean whole,
            double least,
            double most,
            List<String> choices,
            String defaultValue) {
        this.name = name;
        this.description = description;
        this.whole = whole;
        this.least = least;
        this.most = most;
        this.choices = choices;
        this.defaultValue = defaultValue;
    }

    private static Setting whole(String name, String description, long least, long most) {
        return new Setting(name, description, true, (double) least, (double) most, List.of(), "");
    }

    private static Setting real(String name, String description, double least, double most) {
        return new Setting(name, description, false, least, most, List.of(), "");
    }

    private static Setting choice(String name, String description, String... choices) {
        return new Setting(name, description, false, 0, 0, List.of(choices), "");
    }

    Setting byDefault(String value) {
        return new Setting(name, description, whole, least, most, choices, value);
    }

    /** The flag without its dashes, and the key in JSON. */
    public String name() {
        return name;
    }

    public String description() {
        return description;
    }

    /** The default, as it would be typed. */
    public String defaultValue() {
        return defaultValue;
    }

    /** The values that it takes, in words. */
    public String expected() {
        if (!choices.isEmpty()) {
            return String.join(" or ", choices);
        }
        if (mayBeUnlimited()) {
            return "a whole number from " + plain(least) + ", or " + UNLIMITED;
        }
        return (whole ? "a whole number" : "a number") + " from " + plain(least) + " to " + plain(most);
    }

    /** The value of typed text: a {@link Long}, a {@link Double}, or a word such as {@code unlimited}. */
    Object parse(String text) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        if (choices.contains(word) || (mayBeUnlimited() && word.equals(UNLIMITED))) {
            return word;
        }
        try {
            Number number = whole ? (Number) Long.valueOf(word) : (Number) new BigDecimal(word).doubleValue();
            if (choices.isEmpty() && isInRange(number.doubleValue())) {
                return number;
            }
        } catch (NumberFormatException notANumber) {
            throw refusal("'" + text + "'");
        }
        throw refusal(text);
    }

    void check(long value) {
        check((double) value);
    }

    void check(double value) {
        if (!isInRange(value)) {
            throw refusal(Double.isFinite(value) ? plain(value) : Double.toString(value));
        }
    }

    private boolean isInRange(double value) {
        return value >= least && value <= most;
    }

    private boolean mayBeUnlimited() {
        return most == (double) Search.UNLIMITED;
    }

    private BadInputException refusal(String found) {
        return new BadInputException("--" + name + " is " + found + "; expected " + expected());
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
