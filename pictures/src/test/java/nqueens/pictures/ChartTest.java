package nqueens.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nqueens.experiment.Contender;
import nqueens.experiment.Experiment;
import nqueens.experiment.Summary;
import nqueens.pictures.internal.canvas.Lettering;
import nqueens.pictures.internal.canvas.Page;
import nqueens.pictures.internal.chart.Chart;
import org.junit.jupiter.api.Test;

class ChartTest {
    private static List<Chart> charts(List<Summary> summaries) {
        return Chart.of(summaries, null, List.of(), new Page(new Lettering(null, false), "", ""));
    }

    @Test
    void eachAlgorithmIsALineAgainstN() {
        List<Summary> summaries = new Experiment()
                .add("brute-force")
                .add("backtracking")
                .sizes(4, 8)
                .trials(1)
                .seed(3)
                .run();
        Chart steps = charts(summaries).get(1);
        assertThat(steps.lines().get("backtracking")).extracting(Chart.Dot::y).containsExactly(8.0, 113.0);
        assertThat(steps.lines().get("brute-force").get(1).y()).isEqualTo(799);
        assertThat(Drawn.of(new Pictures().chart(summaries, 3)).words())
                .contains("Median time", "brute-force")
                .doesNotContain("seed");
    }

    @Test
    void successIsDrawnAgainstTheSidewaysLimit() {
        Experiment experiment = new Experiment().trials(100).seed(1);
        Stream.of("0", "100")
                .forEach(limit -> experiment.add(Contender.of("hill-climbing", Map.of("sideways", limit))));
        List<Summary> summaries = experiment.run();
        Chart success = charts(summaries).get(0);
        assertThat(success.variation().axis).isEqualTo("sideways");
        Chart.Dot last = success.dots().get(1);
        assertThat(List.of(last.low(), last.high())).isEqualTo(summaries.get(1).successInterval());
    }

    @Test
    void aSizeWithNoSuccessLeavesAGap() {
        List<Summary> summaries =
                new Experiment().add("backtracking").sizes(1, 2, 4).trials(1).run();
        assertThat(charts(summaries).get(1).dots()).extracting(Chart.Dot::y).containsExactly(1.0, Double.NaN, 8.0);
        assertThat(Drawn.of(new Pictures().chart(summaries, 1)).words()).contains("backtracking, n = 1 to 4");
    }

    @Test
    void anExperimentWithNoResultSaysSo() {
        assertThat(Drawn.of(new Pictures().chart(List.of(), 1)).words()).contains("No trial gave a value");
    }

    @Test
    void wordsFollowNumbersOnTheAxisAndAnAlgorithmWithoutTheSettingIsLevel() {
        Experiment experiment = new Experiment().trials(5).seed(1).add("backtracking");
        Stream.of("all", "4", "2")
                .forEach(rows -> experiment.add(Contender.of("las-vegas", Map.of("random-rows", rows))));
        Chart steps = charts(experiment.run()).get(0);
        assertThat(steps.variation().values).containsExactly(2L, 4L, "all");
        assertThat(steps.lines().get("las-vegas")).extracting(Chart.Dot::x).containsExactly(2.0, 1.0, 0.0);
        assertThat(steps.lines().get("backtracking")).extracting(Chart.Dot::y).containsExactly(113.0, 113.0, 113.0);
    }
}
