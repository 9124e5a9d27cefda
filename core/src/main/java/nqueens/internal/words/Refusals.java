package nqueens.internal.words;

import java.io.Serializable;
import nqueens.BadInputException;
import nqueens.Remark;
import nqueens.Remark.Advice;

/** Builds a refusal that names settings. They stay data, so that each program can word them in its own way. */
public final class Refusals {
    private Refusals() {}

    /** The parts are words and {@link #setting settings}, in order. */
    public static BadInputException of(Serializable... parts) {
        return new BadInputException(new Remark(Remark.Cause.MALFORMED, parts));
    }

    public static Advice setting(String name) {
        return setting(name, "");
    }

    public static Advice setting(String name, String value) {
        return new Advice(name, value);
    }
}
