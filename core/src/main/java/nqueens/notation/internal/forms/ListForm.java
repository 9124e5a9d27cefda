package nqueens.notation.internal.forms;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqueens.notation.internal.forms.Found.Sense;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Numbers;
import nqueens.notation.internal.text.Text;

/** Each row's column: {@code [1, 3, 0, 2]}. With no brackets, the first number may be n, or may number the boards. */
public final class ListForm {
    /** A small number that stands further from the second than that does from the third. */
    private static final Pattern SET_APART = Pattern.compile(" *+\\d++ {3,}+\\d++ \\d++ \\d");

    private static final Pattern NEXT_LINES_FIRST = Pattern.compile("\\s*+\"?(\\d{1,9})\"?[ \\t,;]++\"?\\d");
    private static final Pattern TABLE_HEADING = Pattern.compile("[,;\\t]0[,;\\t]1[,;\\t]2[\\d,;\\t]*+\\n0[,;\\t]");

    /** The label of a line that only counts, above a line of columns. */
    private static final Pattern ROW_NUMBERS = Pattern.compile("\\W*+(?:row|index|queen)\\W*+");

    private ListForm() {}

    public static List<Found> read(Text text, Hints hints) {
        boolean isBare = text.peek() != '[';
        if (isBare && (text.isAt(TABLE_HEADING) || (hints.mayGuess() && DigitsForm.beginsSeveral(text)))) {
            return List.of();
        }
        boolean firstIsSetApart = isBare && text.isAt(SET_APART);
        NumberList list = NumberList.read(text);
        if (list == null || isSomethingElse(list, hints)) {
            return List.of();
        }
        Numbers numbers = list.numbers;
        int n = numbers.size();
        if (list.isWrapped && hasRepeats(numbers, numbers.get(0) == n - 1 ? 1 : 0)) {
            if (list.inFirstLine == 2) {
                return List.of(); // they are pairs
            }
            throw Misfit.at(
                    text.line(),
                    "found several lines of numbers, some twice; if they are one list, put it in brackets");
        }
        if (list.mayHaveBlanks
                && numbers.least() >= 0
                && hints.mayGuess()
                && hints.purpose == Hints.Purpose.PUZZLE
                && n > 1) {
            throw Misfit.at(text.line(), "the list has blank items; if they are empty rows, write -1 for each");
        }
        if (list.isBracketed || n <= 2 || (!hints.mayGuess() && hints.size == null)) {
            return List.of(plain(list, hints));
        }
        Found previous = hints.previous;
        if (previous != null
                && previous.serial >= 0
                && previous.serial == numbers.get(0) - 1
                && previous.size() == n - 1) {
            return List.of(numbered(numbers, hints, true));
        }
        List<Supplier<Found>> readings = new ArrayList<>(List.of(() -> plain(list, hints)));
        if (numbers.get(0) == n - 1) {
            readings.add(() -> withoutFirst(numbers, hints, "if the first is n"));
        } else if (firstIsSetApart
                || (previous == null && numbers.get(0) <= 1 && nextLineBeginsWith(numbers.get(0) + 1, text))) {
            readings.add(() -> numbered(numbers, hints, firstIsSetApart));
        }
        return thoseThatFit(readings);
    }

    /** Numbers that are mostly too large to be columns are statistics or sizes, unless they stand as a board would. */
    private static boolean isSomethingElse(NumberList list, Hints hints) {
        int n = list.numbers.requireHeap().size();
        Numbers numbers = list.numbers;
        if (ROW_NUMBERS.matcher(hints.label).matches()
                && !list.isBracketed
                && IntStream.range(0, n).allMatch(i -> numbers.get(i) == numbers.get(0) + i)) {
            return true;
        }
        boolean isAside = n < 4 && !hints.label.isEmpty() && !list.isSquareBracketed;
        boolean mayBeHeadings = list.isOneALine && n == 2;
        if (isAside || mayBeHeadings) {
            return numbers.least() < -1 || numbers.greatest() > n - (numbers.hasZero() ? 1 : 0);
        }
        boolean standsAsABoard = !hints.mayGuess() || (n >= 4 && hints.label.isEmpty() && !list.isOneALine);
        return !standsAsABoard
                && numbers.greatest() > n
                && 2 * numbers.stream().filter(number -> number > n).count() > n;
    }

    private static boolean hasRepeats(Numbers numbers, int from) {
        BitSet seen = new BitSet();
        numbers.stream()
                .skip(from)
                .filter(number -> number >= -1 && number <= numbers.size())
                .forEach(number -> seen.set(number + 1));
        return numbers.greatest() <= numbers.size() && seen.cardinality() < numbers.size() - from;
    }

    private static boolean nextLineBeginsWith(int number, Text text) {
        Matcher first = text.peek(NEXT_LINES_FIRST);
        return first != null && Integer.parseInt(first.group(1)) == number;
    }

    private static Found plain(NumberList list, Hints hints) {
        Numbers numbers = list.numbers;
        Found found = Columns.of(numbers, hints, "list");
        found.description = "a list of " + numbers.size();
        found.isBracketed = list.isSquareBracketed;
        found.isUnusual = list.isWrapped;
        // It is then a grid on one line, or the queens of a sheet.
        found.makesNoSense = hints.size == null
                && numbers.greatest() == 1
                && (numbers.hasZero() ? numbers.size() > 4 : list.isOneALine && numbers.size() > 1);
        return found;
    }

    private static Found numbered(Numbers numbers, Hints hints, boolean isLikely) {
        Found found = withoutFirst(numbers, hints, "if the first numbers the boards");
        found.serial = numbers.get(0);
        // On weak evidence alone, it could turn one wrong board into another.
        found.makesNoSense = !isLikely && found.sense() != Sense.SOLUTION;
        return found;
    }

    private static Found withoutFirst(Numbers numbers, Hints hints, String condition) {
        int n = numbers.size() - 1;
        return Columns.of(numbers.slice(1, n + 1), hints, "list")
                .unusual("a list of " + n + ", " + condition, Hints.sizeAdvice(n));
    }

    /** If none fits, the fault is that of the first. */
    private static List<Found> thoseThatFit(List<Supplier<Found>> readings) {
        List<Found> found = new ArrayList<>();
        List<Misfit> faults = new ArrayList<>();
        for (Supplier<Found> reading : readings) {
            try {
                found.add(reading.get());
            } catch (Misfit fault) {
                faults.add(fault);
            }
        }
        if (found.isEmpty()) {
            throw faults.get(0);
        }
        return found;
    }
}
