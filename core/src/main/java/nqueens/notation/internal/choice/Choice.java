package nqueens.notation.internal.choice;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import nqueens.Remark;
import nqueens.Remark.Cause;
import nqueens.notation.internal.forms.Candidate;
import nqueens.notation.internal.forms.Candidate.Rank;
import nqueens.notation.internal.forms.Context;
import nqueens.notation.internal.forms.Found;
import nqueens.notation.internal.forms.Item;
import nqueens.notation.internal.lines.Faults;

/** Chooses among the readings of one block: one of the size that was given, and then the one of the best {@link Rank}. */
final class Choice {
    private Choice() {}

    static List<Item> among(List<Candidate> readings, Context context) {
        if (readings.size() < 2) {
            return readings.isEmpty() ? List.of() : readings.get(0).items();
        }
        int size = context.settings().size() > 0 || readings.get(0).items().size() > 1
                ? context.settings().size()
                : context.numberAbove();
        boolean sizeDecides =
                readings.stream().anyMatch(reading -> reading.rank() != Rank.REMOTE && hasSize(reading, size));
        List<Candidate> ranked = readings.stream()
                .filter(reading -> !sizeDecides || hasSize(reading, size))
                .sorted(Comparator.comparing(Candidate::rank))
                .toList();
        Candidate best = ranked.get(0);
        List<Candidate> rivals = ranked.stream()
                .skip(1)
                .filter(rival -> rival.items().stream().anyMatch(item -> item.found() != null))
                .toList();
        if (context.settings().wantsPuzzle()
                && !rivals.isEmpty()
                && best.items().get(0).found() != null
                && !isAtPeace(best)) {
            requireNoPeace(best, rivals.stream().filter(Choice::isAtPeace).toList());
        }
        List<Candidate> named =
                rivals.stream().filter(rival -> rival.rank() != Rank.REMOTE).toList();
        return named.isEmpty()
                ? best.items()
                : best.noting(List.of(new Remark(
                                Cause.AMBIGUOUS,
                                withRivals("read it as " + best.description(), named)
                                        .toArray(Serializable[]::new))))
                        .items();
    }

    private static boolean hasSize(Candidate reading, int size) {
        return size > 0 && reading.items().stream().anyMatch(item -> item.size() == size);
    }

    private static boolean isAtPeace(Candidate reading) {
        Found found = reading.items().get(0).found();
        return found != null && found.held().clash().isEmpty();
    }

    /** Nobody sets a puzzle whose queens attack each other, if the text could mean one where they do not. */
    private static void requireNoPeace(Candidate best, List<Candidate> peaceful) {
        if (!peaceful.isEmpty()) {
            List<Serializable> parts =
                    withRivals("as " + best.description() + ", this has fixed queens that attack each other", peaceful);
            if (best.advice() != null) {
                parts.addAll(List.of("; if they are meant to, use ", best.advice()));
            }
            throw Faults.at(Cause.AMBIGUOUS, best.items().get(0).line(), parts.toArray(Serializable[]::new));
        }
    }

    private static List<Serializable> withRivals(String opening, List<Candidate> rivals) {
        List<Serializable> parts = new ArrayList<>(List.of(opening));
        for (Candidate rival : rivals) {
            if (rival.advice() != null) {
                parts.addAll(List.of("; ", rival.advice(), " reads it as " + rival.description()));
            }
        }
        return parts;
    }
}
