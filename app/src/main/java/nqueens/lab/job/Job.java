package nqueens.lab.job;

import java.io.IOException;
import java.time.Duration;
import java.util.function.Consumer;
import nqueens.present.Json;

/** Long work for one request. Its constructor refuses bad input; it ends promptly when its thread is interrupted. */
public interface Job {
    /** Hands over each line of the answer as it is ready. */
    void run(Consumer<Json.Fields> reply) throws IOException;

    Duration timeLimit();
}
