package nqueens.cli.option;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import nqueens.BadInputException;
import nqueens.experiment.Contender;
import nqueens.typed.Ranges;
import nqueens.typed.Typed;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that put an experiment's trials on random puzzles. */
public final class RandomPuzzleOptions {
    @Option(
            names = "--queens",
            paramLabel = "COUNTS",
            description = "Solve random puzzles with so many fixed queens: 30..50.")
    @Nullable
    String queens;

    @Option(names = "--blocked", paramLabel = "SHARES", description = "Likewise, with this share blocked: 0.70..0.85.")
    @Nullable
    String blocked;

    @Option(names = "--diagonals", paramLabel = "COUNTS", description = "Likewise, with so many diagonals excluded.")
    @Nullable
    String diagonals;

    public boolean areGiven() {
        return queens != null || blocked != null || diagonals != null;
    }

    /** Each contender with every mix of the values. */
    public List<Contender> cross(List<Contender> contenders) {
        List<Contender> all = cross(contenders, "queens", queens, (one, text) -> one.withQueens(whole("queens", text)));
        all = cross(all, "blocked", blocked, (one, text) -> one.withBlocked(share(text)));
        return cross(all, "diagonals", diagonals, (one, text) -> one.withDiagonals(whole("diagonals", text)));
    }

    private static List<Contender> cross(
            List<Contender> contenders,
            String flag,
            @Nullable String values,
            BiFunction<Contender, String, Contender> with) {
        if (values == null) {
            return contenders;
        }
        List<String> each = Ranges.expand(flag, values);
        if ((long) contenders.size() * each.size() > Ranges.MOST) {
            throw BadInputException.ofSetting(flag, "makes over " + Ranges.MOST + " combinations of settings");
        }
        List<Contender> crossed = new ArrayList<>();
        contenders.forEach(contender -> each.forEach(value -> crossed.add(with.apply(contender, value))));
        return crossed;
    }

    private static int whole(String flag, String text) {
        Long number = Typed.whole(text);
        if (number == null || number != number.intValue()) {
            throw BadInputException.ofSetting(flag, "has '" + text + "'; expected whole numbers, such as 30..50");
        }
        return number.intValue();
    }

    private static double share(String text) {
        if (!text.matches("\\d+\\.?\\d*|\\.\\d+")) {
            throw BadInputException.ofSetting(
                    "blocked", "has '" + text + "'; expected shares from 0 to 1, such as 0.70..0.85");
        }
        return Double.parseDouble(text);
    }
}
