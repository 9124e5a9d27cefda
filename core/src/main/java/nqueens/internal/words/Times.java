package nqueens.internal.words;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Times in words. */
public final class Times {
    /** For plain text, in ASCII. */
    public static final List<String> PLAIN_UNITS = List.of("s", "ms", "us");

    public static final List<String> PICTURE_UNITS = List.of("s", "ms", "\u00b5s", "ns");

    private Times() {}

    /** A measurement, to so many digits. Each unit is a thousandth of the one before. */
    public static String precise(double seconds, int digits, List<String> units) {
        BigDecimal amount = new BigDecimal(seconds, new MathContext(digits));
        int unit = 0;
        for (; unit < units.size() - 1 && amount.compareTo(BigDecimal.ONE) < 0; unit++) {
            amount = amount.movePointRight(3);
        }
        return amount.toPlainString() + " " + units.get(unit);
    }

    /** How long something took or will take, from milliseconds to years. */
    public static String rough(Duration time) {
        return rough(time.getSeconds() + time.getNano() / 1e9);
    }

    public static String rough(double seconds) {
        if (seconds < 100) {
            // String.format would add to every command's start-up.
            return seconds < 1 ? Math.round(seconds * 1000) + " ms" : Math.round(seconds * 10) / 10.0 + " s";
        }
        double years = seconds / 86_400 / 365.25;
        if (years >= 100) {
            return String.format(Locale.ROOT, "%.3g years", years)
                    .replace("e+0", "e")
                    .replace("e+", "e");
        }
        double unit = seconds < 6000 ? 60 : seconds < 172_800 ? 3600 : 86_400;
        return String.format(Locale.ROOT, "%.1f %s", seconds / unit, unit == 60 ? "min" : unit == 3600 ? "h" : "days");
    }
}
