package nqueens.present;

import java.io.IOException;
import java.util.Locale;
import nqueens.notation.Orientation;
import nqueens.search.Result;
import nqueens.search.Step;
import nqueens.search.Trace;
import org.jspecify.annotations.Nullable;

/** One run of a search as JSON. */
public record ResultJson(int n, String algorithm, Orientation by, boolean withoutBoards) {
    public void write(Result result, @Nullable Trace trace, Json json) throws IOException {
        json.put("n", n)
                .put("algorithm", algorithm)
                .put("outcome", result.outcome())
                .put("by", by)
                .put("board", withoutBoards ? null : result.board())
                .put("attackingPairs", result.attackingPairs())
                .put("steps", result.steps())
                .put("backtracks", result.backtracks())
                .put("sidewaysMoves", result.sidewaysMoves())
                .put("restarts", result.restarts())
                .put("evaluations", result.evaluations())
                .put("seed", result.seed())
                .put("seconds", result.time());
        if (trace != null) {
            json.put("trace", trace.steps().stream().map(this::fields).toList()).put("traceCut", trace.isCut());
        }
    }

    public Json.Fields fields(Step step) {
        return json -> {
            json.put("kind", step.kind().name().toLowerCase(Locale.ROOT)).put("step", step.number());
            if (step.row() != Step.NONE) {
                json.put(by.line(), step.row())
                        .put("from", step.from() == Step.NONE ? null : step.from())
                        .put("to", step.to() == Step.NONE ? null : step.to());
            }
            if (step.board().isPresent() && !withoutBoards) {
                json.put("board", step.board());
            }
            json.put("attackingPairs", step.attackingPairs());
        };
    }
}
