package nqueens.experiment;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import nqueens.internal.words.Text;

/** An experiment's results as lines of CSV, with a column for each setting that any contender has. */
public final class Csv {
    private final List<String> settings;

    public Csv(List<Contender> contenders) {
        settings = contenders.stream()
                .flatMap(contender -> contender.settings().keySet().stream())
                .distinct()
                .toList();
    }

    /** A heading, and a line for each summary. */
    public String of(List<Summary> summaries) {
        StringBuilder text = new StringBuilder(
                heading(
                        "trials,successRate,successLow,successHigh,meanStepsSolved,"
                                + "meanStepsFailed,meanRestarts,meanEvaluations,medianSeconds,count,stoppedBy,"
                                + "meanSteps,stepsDeviation,leastSteps,mostSteps,meanChecks,meanMoves,meanMostStored,solvableRate,solvableLow,solvableHigh,unsettled"));
        for (Summary summary : summaries) {
            text.append(line(
                    summary.contender(),
                    summary.size(),
                    summary.trials(),
                    summary.successRate(),
                    summary.successInterval().get(0),
                    summary.successInterval().get(1),
                    summary.meanStepsSolved(),
                    summary.meanStepsFailed(),
                    summary.meanRestarts(),
                    summary.meanEvaluations(),
                    summary.medianSeconds(),
                    summary.count(),
                    summary.stoppedBy().map(Object::toString).orElse(""),
                    summary.meanSteps(),
                    summary.stepsDeviation(),
                    summary.leastSteps(),
                    summary.mostSteps(),
                    summary.meanChecks(),
                    summary.meanMoves(),
                    summary.meanMostStored(),
                    summary.solvableRate(),
                    summary.solvableRate().isEmpty()
                            ? ""
                            : summary.solvableInterval().get(0),
                    summary.solvableRate().isEmpty()
                            ? ""
                            : summary.solvableInterval().get(1),
                    summary.unsettled()));
        }
        return text.toString();
    }

    /** The heading for lines of {@link #of(Trial)}. */
    public String trialHeading() {
        return heading("trial,seed,outcome,steps,restartsUsed,evaluations,solutions,seconds,checks,moves,mostStored");
    }

    public String of(Trial trial) {
        return line(
                trial.contender(),
                trial.size(),
                trial.number(),
                trial.seed(),
                trial.outcome(),
                trial.steps(),
                trial.restarts(),
                trial.evaluations(),
                trial.solutions(),
                trial.time().toNanos() / 1e9,
                trial.checks(),
                trial.moves(),
                trial.mostStored());
    }

    private String heading(String rest) {
        return "algorithm,n," + settings.stream().map(name -> name + ",").collect(Collectors.joining()) + rest + "\n";
    }

    private String line(Contender contender, int n, Object... rest) {
        List<Object> cells = new ArrayList<>(List.of(Text.csvCell(contender.name()), n));
        settings.forEach(name -> cells.add(contender.settings().getOrDefault(name, "")));
        cells.addAll(List.of(rest));
        return cells.stream().map(Csv::cell).collect(Collectors.joining(",", "", "\n"));
    }

    private static String cell(Object value) {
        if (value instanceof OptionalDouble mean) {
            return mean.isPresent() ? cell(mean.getAsDouble()) : "";
        }
        if (value instanceof OptionalLong whole) {
            return whole.isPresent() ? cell(whole.getAsLong()) : "";
        }
        return value instanceof Double number
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : value.toString();
    }
}
