package nqueens.notation.internal.text;

import java.io.Serializable;
import java.util.Locale;
import java.util.stream.Stream;
import nqueens.Remark;

/** Why a notation cannot read a text that began like its own. Many are thrown and dropped, so it has no stack trace. */
public final class Misfit extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int QUOTED = 24;

    public final Remark remark;

    public Misfit(Remark.Cause cause, Serializable... parts) {
        super(null, null, false, false);
        remark = new Remark(cause, parts);
    }

    public static Misfit at(long line, String what) {
        return new Misfit(Remark.Cause.MALFORMED, "line " + line + ": " + what);
    }

    public static Misfit at(long line, long item, String what) {
        return new Misfit(Remark.Cause.MALFORMED, "line " + line + ", item " + item + ": " + what);
    }

    public static Misfit at(Place place, String what) {
        return new Misfit(Remark.Cause.MALFORMED, place + ": " + what);
    }

    /** A refusal to guess. Its parts are words and {@link Remark.Advice}, in order. */
    public static Misfit ambiguous(long line, Serializable... parts) {
        return new Misfit(
                Remark.Cause.AMBIGUOUS,
                Stream.concat(Stream.of("line " + line + ": "), Stream.of(parts))
                        .toArray(Serializable[]::new));
    }

    /** A user's text for a message: short, and with nothing that a terminal would obey. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("'");
        text.codePoints()
                .limit(QUOTED)
                .forEach(character -> quoted.append(
                        Character.isISOControl(character)
                                ? String.format(Locale.ROOT, "\\u%04x", character)
                                : Character.toString(character)));
        return quoted + (text.length() > QUOTED ? "...'" : "'");
    }
}
