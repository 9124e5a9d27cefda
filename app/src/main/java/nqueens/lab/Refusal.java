package nqueens.lab;

import io.javalin.http.HttpResponseException;
import java.io.IOException;
import nqueens.BadInputException;
import nqueens.NotEnoughMemoryException;
import nqueens.Remark;
import nqueens.pictures.MissingFontsException;
import nqueens.present.Json;
import org.jspecify.annotations.Nullable;

/** Why a request gets no answer, and which of its fields is at fault, if one is. */
final class Refusal extends RuntimeException implements Json.Fields {
    private static final long serialVersionUID = 1;

    final int status;
    private final @Nullable String field;

    Refusal(int status, @Nullable String field, String message) {
        super(message, null, false, false);
        this.status = status;
        this.field = field;
    }

    /** The library names settings by their flags, and the page by their bare names. */
    static Refusal ofInput(@Nullable String field, BadInputException fault) {
        return new Refusal(400, field, words(fault.remark()).replaceFirst("^--", ""));
    }

    /** The page has no flags, so the reader's settings go on a line above the text. */
    static String words(Remark remark) {
        return remark.text(advice -> switch (advice.setting()) {
            case "puzzle", "diagonals" -> "the command line's " + advice;
            default ->
                "a first line '" + (advice.setting().equals("size") ? "n" : advice.setting()) + " = "
                        + (advice.value().isEmpty() ? "..." : advice.value()) + "'";
        });
    }

    static Refusal of(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if (failure instanceof BadInputException fault) {
            return ofInput(null, fault);
        }
        if (failure instanceof HttpResponseException http) {
            return new Refusal(http.getStatus(), null, String.valueOf(http.getMessage()));
        }
        if (failure instanceof OutOfMemoryError) {
            return new Refusal(500, null, "the lab ran out of memory; start it with more, as with QUEENS_OPTS=-Xmx2g");
        }
        boolean worded = failure instanceof MissingFontsException || failure instanceof NotEnoughMemoryException;
        return new Refusal(
                500,
                null,
                worded ? String.valueOf(failure.getMessage()) : "internal error, please report it: " + failure);
    }

    @Override
    public void writeTo(Json json) throws IOException {
        json.put("error", getMessage()).put("field", field);
    }
}
