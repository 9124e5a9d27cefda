package nqueens.lab;

import io.javalin.http.Context;
import java.util.Locale;
import java.util.Objects;
import nqueens.lab.request.Refusal;

/** Keeps other sites out: a page elsewhere can send requests to loopback, or point its own name at it. */
final class Guard {
    private static final String POLICY =
            "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'";

    private Guard() {}

    static void check(Context context) {
        context.header("Content-Security-Policy", POLICY).header("X-Content-Type-Options", "nosniff");
        // Any port, so that the lab can be reached through a tunnel.
        String host = Objects.toString(context.header("Host"), "").toLowerCase(Locale.ROOT);
        if (!host.matches("(127\\.0\\.0\\.1|localhost)(:\\d{1,5})?")) {
            throw new Refusal(403, null, "the lab answers only as 127.0.0.1 or localhost");
        }
        String origin = context.header("Origin");
        if (origin != null && !origin.equalsIgnoreCase("http://" + host)) {
            throw new Refusal(403, null, "the lab answers only its own page");
        }
    }
}
