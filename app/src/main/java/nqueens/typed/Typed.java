package nqueens.typed;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.BadInputException;
import org.jspecify.annotations.Nullable;

/** Numbers and times as people type them. */
public final class Typed {
    public static final String A_TIME = "a time above 0, such as 2.5, 90s, 5m or 2h";

    private Typed() {}

    /** Seconds, or a number with a unit. */
    public static @Nullable Duration time(String text) {
        Matcher time = Pattern.compile("(\\d{1,9}(?:\\.\\d*)?|\\.\\d+)\\s*(ms|s|m|min|h|d|)")
                .matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!time.matches() || Double.parseDouble(time.group(1)) == 0) {
            return null;
        }
        double unit = switch (time.group(2)) {
            case "ms" -> 0.001;
            case "m", "min" -> 60;
            case "h" -> 3600;
            case "d" -> 86_400;
            default -> 1;
        };
        return Duration.ofNanos((long) (Double.parseDouble(time.group(1)) * unit * 1e9));
    }

    /** A board size, refused at once if it is above what {@code job} takes. */
    public static int size(String text, int most, String job) {
        Long n = whole(text);
        if (n == null) {
            throw new BadInputException("n is '" + text + "', but " + job + " takes a whole number from 1 to " + most);
        }
        BadInputException.requireSize(n, most, job);
        return n.intValue();
    }

    /** Also 1_000_000 and 1e6. */
    public static @Nullable Long whole(String text) {
        String number = text.strip().replace("_", "");
        try {
            if (!number.matches("\\d{1,19}[eE]\\d{1,2}")) {
                return Long.valueOf(number);
            }
            return new BigDecimal(number).longValueExact();
        } catch (NumberFormatException | ArithmeticException notWhole) {
            return null;
        }
    }
}
