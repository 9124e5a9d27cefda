package nqueens.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.javalin.Javalin;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import nqueens.lab.job.Job;
import nqueens.lab.job.Jobs;
import nqueens.present.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class JobsTest {
    /** Clears its first interrupt, as the JDK does when it reads a font, and then talks for ever. */
    private static final class Forgetful implements Job {
        @Override
        public void run(Consumer<Json.Fields> reply) {
            while (!Thread.interrupted()) {
                LockSupport.park();
            }
            while (true) {
                reply.accept(json -> json.put("running", true));
            }
        }

        @Override
        public Duration timeLimit() {
            return Duration.ofHours(1);
        }
    }

    @Test
    void aJobThatLosesItsInterruptStillGivesUpItsPlace() throws IOException, InterruptedException {
        try (Jobs jobs = new Jobs()) {
            Javalin server = Javalin.create(
                            config -> config.routes.get("/", context -> jobs.run(context, new Forgetful())))
                    .start("127.0.0.1", 0);
            try {
                try (Socket browser = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
                    browser.getOutputStream().write("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n".getBytes(UTF_8));
                    assertThat(browser.getInputStream().readNBytes(12))
                            .asString(UTF_8)
                            .isEqualTo("HTTP/1.1 200");
                    assertThat(jobs.running()).isOne();
                }
                while (jobs.running() > 0) {
                    Thread.sleep(20);
                }
            } finally {
                server.stop();
            }
        }
    }
}
