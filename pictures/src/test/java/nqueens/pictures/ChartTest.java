package nqueens.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nqueens.experiment.Contender;
import nqueens.experiment.Experiment;
import nqueens.experiment.Summary;
import org.junit.jupiter.api.Test;

class ChartTest {
    @Test
    void eachAlgorithmIsALineAgainstN() {
        List<Summary> summaries = new Experiment()
                .add("brute-force")
                .add("backtracking")
                .sizes(4, 8)
                .trials(1)
                .seed(3)
                .run();
        Chart steps = Chart.of(summaries, new Sheet("", "")).get(1);
        assertThat(steps.lines().get("backtracking")).extracting(Chart.Dot::y).containsExactly(8.0, 113.0);
        assertThat(steps.lines().get("brute-force").get(1).y()).isEqualTo(799);
        assertThat(Drawn.of(new Pictures().chart(summaries, 3)).words())
                .contains("Median time", "brute-force", "seed 3");
    }

    @Test
    void successIsDrawnAgainstTheSidewaysLimit() {
        Experiment experiment = new Experiment().trials(100).seed(1);
        Stream.of("0", "100")
                .forEach(limit -> experiment.add(Contender.of("hill-climbing", Map.of("sideways", limit))));
        List<Summary> summaries = experiment.run();
        Chart success = Chart.of(summaries, new Sheet("", "")).get(0);
        assertThat(success.across()).isEqualTo(Chart.SIDEWAYS);
        Chart.Dot last = success.lines().get("hill-climbing").get(1);
        assertThat(List.of(last.low(), last.high())).isEqualTo(summaries.get(1).successInterval());
    }

    @Test
    void aSizeWithNoSuccessLeavesAGap() {
        List<Summary> summaries =
                new Experiment().add("backtracking").sizes(1, 2, 4).trials(1).run();
        assertThat(Chart.of(summaries, new Sheet("", "")).get(1).dots())
                .extracting(Chart.Dot::y)
                .containsExactly(1.0, Double.NaN, 8.0);
        assertThat(Drawn.of(new Pictures().chart(summaries, 1)).words()).contains("backtracking, n = 1 to 4");
    }

    @Test
    void anExperimentWithNoResultSaysSo() {
        assertThat(Drawn.of(new Pictures().chart(List.of(), 1)).words()).contains("No trial gave a value");
    }
}
