package nqueens.notation.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import nqueens.Remark.Cause;
import nqueens.notation.internal.Starts.Start;
import nqueens.notation.internal.forms.Form;
import nqueens.notation.internal.forms.Found;
import nqueens.notation.internal.forms.Found.Sense;
import nqueens.notation.internal.forms.Hints;
import nqueens.notation.internal.forms.Surroundings;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Place;
import nqueens.notation.internal.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Lets every notation try the same place in a text. The readings that account for the most text go to the {@link
 * Chooser}, unless another notation got further before it failed and none of them is a solution.
 */
final class Attempts {
    /** A notation that read so far for nothing is not tried again on that stretch, which keeps the time linear. */
    private static final int LONG_TRY = 512;

    private static final String CLOSING = " \t,;.])}" + Text.QUOTES;
    private static final Pattern NUMPY_TYPE = Pattern.compile("dtype=[\\w.]++\\)");

    private final Text text;
    private final Map<String, Form> byName;
    private final List<Form> all;
    private final Map<Form, Long> uselessUpTo = new HashMap<>();
    private final List<Fit> fits = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();
    private @Nullable Form lastChosen;

    private record Fit(Form form, Found found, Place end, boolean endsItsLine) {}

    private record Fault(Misfit misfit, Place reach) {}

    /** The forms come by the names of their notations, in the order in which they try. */
    Attempts(Text text, Map<String, Form> forms) {
        this.text = text;
        byName = forms;
        all = forms.values().stream().distinct().toList();
    }

    /** The board that begins on this line, with the text left after it; or null if no notation knows what is there. */
    @Nullable
    Found read(Hints hints) {
        Start here = new Start(text.place(), hints);
        Form likeliest = likeliest(here);
        fits.clear();
        faults.clear();
        if (likeliest != null) {
            tryOne(likeliest, here);
            if (fits.size() == 1 && isBeyondDoubt(fits.get(0), here)) {
                return fits.get(0).found;
            }
        }
        if (text.canReturnTo(here.place())) {
            fits.clear();
            faults.clear();
            text.returnTo(here.place());
            tryAll(Starts.on(text, hints));
        }
        Place end = fits.stream()
                .map(Fit::end)
                .max(Comparator.comparingLong(Place::offset))
                .orElse(null);
        List<Found> longest =
                fits.stream().filter(fit -> fit.end.equals(end)).map(Fit::found).toList();
        Fault furthest = faults.stream()
                .max(Comparator.comparingLong(fault -> fault.reach.offset()))
                .orElse(null);
        if (furthest != null && (end == null || overrules(furthest.reach.offset() - end.offset(), longest))) {
            text.returnTo(furthest.reach);
            throw furthest.misfit;
        } else if (end == null) {
            return null;
        }
        text.returnTo(end);
        Found best = Chooser.choose(longest, hints.purpose, here.place().line());
        lastChosen =
                fits.stream().filter(fit -> fit.found.equals(best)).findAny().orElseThrow().form;
        return best;
    }

    /** The form to try alone first, so that a long list of solutions needs just one try for each. */
    private @Nullable Form likeliest(Start here) {
        Form form = lastChosen == null && text.peek() == '[' ? byName.get("list") : lastChosen;
        boolean mayTry = here.hints().notation == null && here.hints().purpose != Hints.Purpose.PUZZLE;
        return mayTry && here.place().offset() >= uselessUpTo.getOrDefault(form, 0L) ? form : null;
    }

    /** Nothing beats a solution that has its lines to itself. */
    private boolean isBeyondDoubt(Fit fit, Start here) {
        return text.canReturnTo(here.place())
                && fit.endsItsLine
                && !fit.found.isUnusual
                && fit.found.sense() == Sense.SOLUTION;
    }

    /** Whether a fault that lies so far past the end of these readings counts for more than they do. */
    private static boolean overrules(long further, List<Found> readings) {
        return further > 0
                ? readings.stream().noneMatch(found -> found.sense() == Sense.SOLUTION || found.doubt != null)
                : readings.stream().allMatch(found -> found.sense() == Sense.NONE);
    }

    private void tryAll(List<Start> starts) {
        for (Start start : starts) {
            for (Form form : start.hints().notation == null
                    ? all
                    : List.of(Objects.requireNonNull(byName.get(start.hints().notation)))) {
                if (start.place().offset() < uselessUpTo.getOrDefault(form, 0L)) {
                    continue;
                }
                int fitsBefore = fits.size();
                int faultsBefore = faults.size();
                long reached = tryOne(form, start);
                if (!text.canReturnTo(starts.get(0).place())) { // the board is so long that no other notation can try
                    fits.subList(0, fitsBefore).clear();
                    faults.subList(0, faultsBefore).clear();
                    return;
                } else if (fits.size() == fitsBefore && reached > start.place().offset() + LONG_TRY) {
                    uselessUpTo.put(form, reached);
                }
            }
            // A piece of something faulty is no board, and a board is no label for the next.
            if (!faults.isEmpty() || fits.stream().anyMatch(fit -> fit.endsItsLine || fit.found.size() > 3)) {
                return;
            }
        }
    }

    /** Returns how far the form looked. */
    private long tryOne(Form form, Start start) {
        text.returnTo(start.place());
        text.takeFurthest();
        try {
            List<Found> readings = new ArrayList<>(form.read(text, start.hints()));
            readings.removeIf(found -> !standsOut(found, start));
            Integer size = start.hints().size;
            int firstSize = readings.isEmpty() ? 0 : readings.get(0).size();
            if (size != null && readings.removeIf(found -> found.size() != size) && readings.isEmpty()) {
                throw new Misfit(
                        Cause.SIZE,
                        "line " + start.place().line() + ": found size " + firstSize + ", but n was given as " + size);
            }
            for (Found found : readings) {
                do {
                    text.skipAll(CLOSING);
                } while (text.peek() == 'd' && text.skip(NUMPY_TYPE));
                fits.add(new Fit(form, found, text.place(), text.isAtLineEnd()));
            }
        } catch (Misfit misfit) {
            faults.add(new Fault(misfit, text.place()));
        }
        return text.takeFurthest();
    }

    /** A lone number or mark, or a few numbers after a word, are a board only if the text has nothing else. */
    private boolean standsOut(Found found, Start start) {
        boolean isSlight =
                found.size() < (start.hints().label.isEmpty() ? 2 : 4) && !found.isBracketed && !found.isOwnGrid;
        return !isSlight || (!start.hints().label.contains("(") && Surroundings.isAllThereIs(text, start.hints()));
    }
}
