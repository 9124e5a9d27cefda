package nqueens.cli;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import nqueens.typed.Typed;
import picocli.CommandLine.TypeConversionException;

/** Lets the parser take what people type. */
final class Converters {
    private Converters() {}

    static Duration duration(String text) {
        Duration time = Typed.time(text);
        if (time == null) {
            throw new TypeConversionException("found '" + text + "'; expected " + Typed.A_TIME);
        }
        return time;
    }

    static Integer integer(String text) {
        Long value = Typed.whole(text);
        if (value == null || value != value.intValue()) {
            throw new TypeConversionException(
                    "found '" + text + "'; expected a whole number up to " + Integer.MAX_VALUE);
        }
        return value.intValue();
    }

    static Long longInteger(String text) {
        Long value = Typed.whole(text);
        if (value == null) {
            throw new TypeConversionException("found '" + text + "'; expected a whole number up to " + Long.MAX_VALUE);
        }
        return value;
    }

    static Double real(String text) {
        try {
            return new BigDecimal(text.strip()).doubleValue();
        } catch (NumberFormatException notANumber) {
            throw new TypeConversionException("found '" + text + "'; expected a number, such as 0.25");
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
