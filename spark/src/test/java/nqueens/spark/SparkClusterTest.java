package nqueens.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import nqueens.count.ColourSplit;
import nqueens.count.Count;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SparkClusterTest {
    private static final Map<String, String> LOCAL = Map.of(
            "spark.master", "local[2]",
            "spark.ui.enabled", "false",
            "spark.driver.host", "127.0.0.1",
            "spark.log.level", "OFF");

    @Tag("slow")
    @Test
    void aLongCountIsSeveralJobsAndSavesEachTaskOnce(@TempDir Path folder) throws IOException, InterruptedException {
        LOCAL.forEach(System::setProperty);
        Session session = new Session(note -> {});
        try {
            Path file = folder.resolve("saved");
            Count count = ColourSplit.of(15)
                    .scheme("necklace-1")
                    .cluster(new SparkCluster(session, 4))
                    .checkpoint(file)
                    .count();
            assertThat(count.total()).hasValue(BigInteger.valueOf(2_279_184));
            assertThat(Files.readAllLines(file)).hasSize(1 + count.tasks());
            // Jobs are numbered from 0, so the next one's number is how many there were.
            assertThat(session.context().emptyRDD().foreachAsync(nothing -> {}).jobIds())
                    .singleElement()
                    .matches(jobs -> jobs >= 4);
        } finally {
            session.close();
            LOCAL.keySet().forEach(System::clearProperty);
        }
    }
}
