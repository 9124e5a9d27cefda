package nqueens;

import java.io.Serializable;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Something to tell a user about their input: why it was refused, or what was assumed. The settings that would change
 * that are data, so that each program can name them in its own way.
 */
public final class Remark implements Serializable {
    private static final long serialVersionUID = 1;

    /** What a remark is about. Later releases may add causes. */
    public enum Cause {
        /** The input breaks a rule, or a limit. */
        MALFORMED,
        NO_BOARD,
        /** One board was wanted, and the text has more. */
        SEVERAL_BOARDS,
        /** The size is missing, or is not the one that was given. */
        SIZE,
        /** The text can be read in more than one way. */
        AMBIGUOUS,
        /** Some of the text is no part of the board. */
        PASSED_OVER
    }

    /** A setting to give, such as {@code base} with the value {@code 1}. The value is empty if the user must choose it. */
    public record Advice(String setting, String value) implements Serializable {
        /** As a flag: {@code --base 1}. */
        @Override
        public String toString() {
            return ((setting.length() == 1 ? "-" : "--") + setting + " " + value).strip();
        }
    }

    private final Cause cause;
    private final Serializable[] parts;

    /** A sentence made of words and {@link Advice}, in order. */
    public Remark(Cause cause, Serializable... parts) {
        this.cause = cause;
        this.parts = parts.clone();
    }

    public Cause cause() {
        return cause;
    }

    /** The settings that it names. */
    public List<Advice> advice() {
        return Stream.of(parts)
                .filter(Advice.class::isInstance)
                .map(Advice.class::cast)
                .toList();
    }

    /** The sentence, with each setting as {@code wording} gives it. */
    public String text(Function<Advice, String> wording) {
        return Stream.of(parts)
                .map(part -> part instanceof Advice advice ? wording.apply(advice) : part.toString())
                .collect(Collectors.joining());
    }

    /** The sentence, with each setting as a flag. */
    @Override
    public String toString() {
        return text(Advice::toString);
    }
}
