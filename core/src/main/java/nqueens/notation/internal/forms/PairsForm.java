package nqueens.notation.internal.forms;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import nqueens.Puzzle;
import nqueens.Remark;
import nqueens.Remark.Advice;
import nqueens.Remark.Cause;
import nqueens.notation.internal.blocks.Numbers;
import nqueens.notation.internal.blocks.Row;
import nqueens.notation.internal.blocks.Row.Sort;
import nqueens.notation.internal.blocks.Table;
import nqueens.notation.internal.blocks.Table.Shape;
import nqueens.notation.internal.forms.Candidate.Rank;
import nqueens.notation.internal.lines.Faults;
import nqueens.notation.internal.lines.PairSentences;
import nqueens.notation.internal.lines.Settings;
import nqueens.notation.internal.lines.Settings.Name;
import org.jspecify.annotations.Nullable;

/** Each queen's row and column: {@code [(0, 1), (1, 3)]}, {@code {0: 1, 1: 3}}, or a pair on each line. They may be holes. */
final class PairsForm {
    private static final Advice HOLES = Candidate.notation("holes");
    private static final Advice PAIRS = Candidate.notation("pairs");

    private PairsForm() {}

    static List<Candidate> read(Table table, Context context) {
        Settings settings = context.settings();
        int[] spelt = table.shape() == Shape.PAIRS
                ? null
                : PairSentences.in(table.first().text());
        Numbers numbers = spelt != null
                ? Numbers.of(IntStream.of(spelt), table.line())
                : table.shape() == Shape.PAIRS ? table.numbers() : new Numbers();
        boolean areMoves = settings.mayGuess()
                && table.first().label().toLowerCase(Locale.ROOT).contains("move");
        if (numbers.size() == 0 || areMoves) {
            return List.of();
        } else if (settings.text(Name.NOTATION).equals("holes")) {
            return Candidate.only(holes(numbers, table.line(), context));
        } else if (!settings.mayGuess()) {
            return queens(numbers, table.line(), context);
        }
        List<Candidate> other = asSomethingElse(table, context);
        if (other != null) {
            return other;
        } else if (context.mayNameHoles(table.first().label())
                || (settings.wantsPuzzle() && hasJudgesHeading(numbers, 0, context) && numbers.get(0) > 3)) {
            throw Faults.at(
                    Cause.AMBIGUOUS,
                    table.line(),
                    "if these pairs are blocked squares, use ",
                    HOLES,
                    "; if they are queens, use ",
                    PAIRS);
        }
        List<Candidate> readings = new ArrayList<>(queens(numbers, table.line(), context));
        if (settings.wantsPuzzle()) {
            Puzzle queens = Objects.requireNonNull(
                            readings.get(0).items().get(0).found())
                    .shown();
            readings.add(Candidate.of(
                    Rank.REMOTE,
                    "blocked squares",
                    HOLES,
                    table.line(),
                    Found.ofShown("holes", 0, Puzzle.of(queens.size()).withBlocked(queens.queens()))));
        }
        return readings;
    }

    /** One pair may be a list of two, a time or a size, and "1,0" may be a number. Null if they are pairs. */
    private static @Nullable List<Candidate> asSomethingElse(Table table, Context context) {
        Numbers numbers = table.numbers();
        Row first = table.first();
        int k = numbers.size() / 2;
        int size = context.numberAbove() == k ? context.settings().size() : context.sizeIfUnknown();
        boolean isSized = context.settings().has(Name.SIZE) ? size != 2 : size > 2 && numbers.greatest() > 1;
        boolean isBare = first.sort() == Sort.NUMBERS && !table.header().isPresent();
        if (k == 1) {
            boolean isPlainlyAPair = !isBare || first.separator() == '(' || context.numberAbove() == 1;
            boolean isAnAside = !first.label().isEmpty() && context.sizeBefore() > 0;
            return (isSized || table.header().isPresent()) && isPlainlyAPair && !isAnAside
                    ? null
                    : isBare ? ListForm.read(table, context) : List.of();
        } else if (!isBare || context.settings().wantsPuzzle()) {
            return null;
        } else if (first.separator() == ',' && haveDecimalCommas(numbers)) {
            Numbers wholes = Numbers.of(IntStream.range(0, k).map(i -> numbers.get(2 * i)), table.line());
            Found list = Columns.of(wholes, table.line(), context.settings(), "list");
            String read = "read " + Faults.quote(first.text()) + " as one number; ";
            return Candidate.only(table.line(), list.assuming(read, PAIRS, " reads it as a row and a column"));
        } else if (!first.isBracketed() && Columns.arePermutation(numbers) && (size == 0 || size == 2 * k)) {
            Found list = Columns.of(numbers, table.line(), context.settings(), "list");
            return Candidate.only(
                    table.line(), list.assuming("read the lines as one list; ", PAIRS, " reads them as pairs"));
        }
        return null;
    }

    /** Every second number is 0, and the others are not rows in order. */
    private static boolean haveDecimalCommas(Numbers numbers) {
        int k = numbers.size() / 2;
        return k > 2 && IntStream.range(0, k).allMatch(i -> numbers.get(2 * i + 1) == 0) && !countUp(numbers, 0);
    }

    /** Whether the pairs from one on have rows that count up. */
    private static boolean countUp(Numbers numbers, int from) {
        return IntStream.range(from, numbers.size() / 2)
                .allMatch(i -> numbers.get(2 * i) == numbers.get(2 * from) + i - from);
    }

    /** Whether the first pair is n and the number of pairs below it. */
    private static boolean beginWithCounts(Numbers all, Settings settings) {
        int pairs = all.size() / 2;
        int n = all.get(0);
        boolean isNoSquare =
                settings.has(Name.SIZE) ? n == settings.size() && all.hasZero() : n != pairs || all.hasZero();
        return pairs > 1 && all.get(1) == pairs - 1 && n == all.greatest() && isNoSquare;
    }

    /** Whether the first pair is the 0 and 1 by which pandas calls its columns, above a pair for each row. */
    private static boolean beginWithAHeader(Numbers all, Settings settings) {
        int pairs = all.size() / 2;
        if (pairs <= 4
                || all.get(0) != 0
                || all.get(1) != 1
                || !countUp(all, 1)
                || all.greatest() != all.get(all.size() - 2)) {
            return false;
        }
        boolean countFromOne = all.get(2) == 1 && all.slice(2, all.size()).least() == 1;
        return all.get(2) == 0 || (countFromOne && settings.size() == pairs - 1);
    }

    /** A number above k pairs is their count if it is k. A larger one is n, in a puzzle or if just one pair is missing. */
    private static Context withNumberAbove(int k, Context given) {
        int above = given.numberAbove();
        Settings settings = given.settings();
        if (above > k && !settings.has(Name.SIZE) && (above == k + 1 || settings.wantsPuzzle())) {
            return given.with(settings.with(Name.SIZE, above));
        }
        return above == k ? new Context(settings, "", 0, 0, false) : given;
    }

    private static List<Candidate> queens(Numbers all, long line, Context given) {
        boolean isCounted = beginWithCounts(all, given.settings());
        boolean hasHeader = beginWithAHeader(all, given.settings());
        Numbers numbers = isCounted || hasHeader ? all.slice(2, all.size()) : all;
        int k = numbers.size() / 2;
        int above = given.numberAbove();
        Context context =
                isCounted ? given.with(given.settings().with(Name.SIZE, all.get(0))) : withNumberAbove(k, given);
        Settings settings = context.settings();
        int n = context.sizeOf(k, numbers.greatest() + 1 - settings.number(Name.BASE, numbers.hasZero() ? 0 : 1), line);
        if (above > k && above != n && k < n) {
            throw Faults.at(line, "found " + k + " pairs below the number " + above + "; expected that many, or n");
        }
        int base = settings.number(Name.BASE, !numbers.hasZero() && numbers.greatest() >= n ? 1 : 0);
        Found found = Found.ofShown("pairs", base, Puzzle.of(n).withQueens(SquaresForm.squares(numbers, n, base)));
        if (found.queens().size() < k) {
            throw Faults.at(line, "the pairs name a square twice; expected each queen once");
        } else if (isCounted || hasHeader) {
            found = found.noting(List.of(new Remark(
                    Cause.PASSED_OVER,
                    "took the first pair as " + (isCounted ? "n and the number of queens" : "a header"))));
        }
        if (!settings.has(Name.BASE) && base == 0 && !numbers.hasZero()) {
            if (settings.wantsPuzzle()) {
                throw Faults.at(
                        Cause.AMBIGUOUS,
                        line,
                        "the pairs have neither 0 nor " + n + "; say what they count from, with ",
                        new Advice("base", "0"),
                        " or ",
                        new Advice("base", "1"));
            }
            found = Columns.withGuessedBase(found, "the list of pairs has");
        }
        return List.of(Candidate.of(Rank.USUAL, "the squares of queens", PAIRS, line, found));
    }

    /** Judges put n and the number of holes above them, and "0 0" below the last puzzle. */
    private static boolean hasJudgesHeading(Numbers numbers, int at, Context context) {
        int n = numbers.get(at);
        long end = at + 2 + 2L * numbers.get(at + 1);
        int reach = n + context.settings().number(Name.BASE, context.settings().mayGuess() ? 1 : 0);
        if (n <= 0
                || numbers.get(at + 1) < 0
                || end > numbers.size()
                || context.settings().number(Name.SIZE, n) != n) {
            return false;
        }
        return IntStream.range(at + 2, (int) end).allMatch(i -> numbers.get(i) < reach)
                && (endsAt(numbers, (int) end) || !context.settings().mayGuess());
    }

    private static boolean endsAt(Numbers numbers, int at) {
        return at == numbers.size() || (at + 2 == numbers.size() && numbers.get(at) == 0 && numbers.get(at + 1) == 0);
    }

    private static List<Item> holes(Numbers numbers, long line, Context context) {
        int base = context.settings().number(Name.BASE, 0);
        List<Item> puzzles = new ArrayList<>();
        int at = 0;
        for (; at < numbers.size() && hasJudgesHeading(numbers, at, context); at += 2 + 2 * numbers.get(at + 1)) {
            puzzles.add(blocked(numbers.slice(at + 2, at + 2 + 2 * numbers.get(at + 1)), numbers.get(at), base, line));
        }
        return at > 0 && endsAt(numbers, at)
                ? puzzles
                : List.of(blocked(numbers, context.sizeOf(0, 1, line), base, line));
    }

    private static Item blocked(Numbers numbers, int n, int base, long line) {
        return new Item(
                line,
                Found.ofShown("holes", base, Puzzle.of(n).withBlocked(SquaresForm.squares(numbers, n, base))),
                null);
    }
}
