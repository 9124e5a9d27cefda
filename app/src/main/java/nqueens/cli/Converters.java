package nqueens.cli;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.TypeConversionException;

/** Numbers and times as people type them. */
final class Converters {
    private Converters() {}

    /** Seconds, or a number with a unit. */
    static Duration duration(String text) {
        Matcher time = Pattern.compile("(\\d{1,9}(?:\\.\\d*)?|\\.\\d+)\\s*(ms|s|m|min|h|d|)")
                .matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!time.matches() || Double.parseDouble(time.group(1)) == 0) {
            throw new TypeConversionException(
                    "found '" + text + "'; expected a time above 0, such as 2.5, 90s, 5m or 2h");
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

    static Integer integer(String text) {
        Long value = whole(text);
        if (value == null || value != value.intValue()) {
            throw new TypeConversionException(
                    "found '" + text + "'; expected a whole number up to " + Integer.MAX_VALUE);
        }
        return value.intValue();
    }

    static Long longInteger(String text) {
        Long value = whole(text);
        if (value == null) {
            throw new TypeConversionException("found '" + text + "'; expected a whole number up to " + Long.MAX_VALUE);
        }
        return value;
    }

    /** A board size, refused at once if it is above what {@code job} takes. */
    static int size(String text, int most, String job) {
        Long n = whole(text);
        if (n == null) {
            throw new BadInputException("n is '" + text + "', but " + job + " takes a whole number from 1 to " + most);
        }
        BadInputException.requireSize(n, most, job);
        return n.intValue();
    }

    /** Also 1_000_000 and 1e6. */
    private static @Nullable Long whole(String text) {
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

    /** A board such as "-1 3 -1 -1" or "- Q - -" is no option; a leading space tells the parser so. */
    static String[] shieldBoards(List<String> args) {
        String[] shielded = args.toArray(new String[0]);
        for (int i = 0; i < shielded.length; i++) {
            if (shielded[i].startsWith("-") && shielded[i].matches("(?s)-1[\\s,;].*|-[-Qq*Xx#, ]*\\R.*")) {
                shielded[i] = " " + shielded[i];
            }
        }
        return shielded;
    }
}
