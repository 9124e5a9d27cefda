package nqueens.notation.internal.forms;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.notation.internal.text.Misfit;
import nqueens.notation.internal.text.Numbers;
import nqueens.notation.internal.text.Place;
import nqueens.notation.internal.text.Text;

/** Answer set programming facts, counting from 1: {@code num(1..8).}, {@code block(2,3).} and {@code queen(1,1).} */
public final class FactsForm {
    private static final Pattern START = Pattern.compile(
            "(?i)(?:\\w++\\([\\d,]++\\) )*?(?:num\\s*+\\(\\s*+\\d|(?:block|queen|q)\\s*+\\(\\s*+\\d++\\s*+,\\s*+\\d++\\s*+\\))");
    private static final Pattern ATOM = Pattern.compile("(\\w++)\\s*+\\(");
    private static final Pattern OTHER_ARGUMENTS = Pattern.compile("[\\w,]*+\\)(?!\\s*+[.:])");
    private static final Pattern RULE = Pattern.compile(".*:-|-\\w++\\(");
    private static final Pattern FULL_STOP = Pattern.compile("\\s*+[.,]");
    private static final Pattern RANGE = Pattern.compile("\\.\\.");
    private static final Pattern COMMENT_OPENS = Pattern.compile("%\\*");
    private static final Pattern COMMENT_CLOSES = Pattern.compile("\\*%");

    private final Text text;
    private final Map<Integer, Integer> ranges = new TreeMap<>();
    private final Numbers blocks = new Numbers();
    private final Numbers queens = new Numbers();

    private boolean hasFullStops;

    private FactsForm(Text text) {
        this.text = text;
    }

    public static List<Found> read(Text text, Hints hints) {
        FactsForm facts = new FactsForm(text);
        facts.skipComments();
        if (!text.isAt(START)) {
            return List.of();
        }
        long line = text.line();
        Place end;
        do {
            facts.readAtom();
            end = text.place();
            facts.skipComments();
        } while (text.line() == end.line()
                ? text.peek() != Text.END
                : !facts.isOneAnswer(line, end) && (text.isAt(ATOM) || text.isAt(RULE)));
        if (text.peek() != Text.END) {
            text.returnTo(end);
        }
        Numbers queens = facts.queens;
        int n = facts.ranges.isEmpty()
                ? hints.sizeOf(queens.size() / 2, Math.max(queens.greatest(), facts.blocks.greatest()), line)
                : facts.size(line);
        return List.of(Found.ofShown(
                "asp",
                1,
                Puzzle.of(n)
                        .withQueens(PairList.squares(queens, n, 1))
                        .withBlocked(PairList.squares(facts.blocks, n, 1))));
    }

    /** A solver prints each answer on a line, with no full stops. */
    private boolean isOneAnswer(long firstLine, Place end) {
        return !hasFullStops && end.line() == firstLine && queens.size() > 2;
    }

    /** A solver's answer may hold other atoms, which have no full stops. Any other fact could be a constraint. */
    private void readAtom() {
        Place start = text.place();
        Matcher atom = text.take(ATOM);
        String name = atom == null ? "" : atom.group(1).toLowerCase(Locale.ROOT);
        if (name.equals("num")) {
            int first = number();
            ranges.merge(first, text.skip(RANGE) ? number() : first, Math::max);
        } else if (name.matches("block|queen|q")) {
            Numbers squares = name.equals("block") ? blocks : queens;
            squares.add(number(), text.line());
            expect(",");
            squares.add(number(), text.line());
        } else if (atom != null && text.skip(OTHER_ARGUMENTS)) {
            return;
        } else {
            text.returnTo(start);
            throw text.unexpected("num, block or queen");
        }
        expect(")");
        hasFullStops |= text.skip(FULL_STOP);
    }

    private int number() {
        skipComments();
        int number = text.number();
        skipComments();
        return number;
    }

    private void expect(String character) {
        if (!text.takeAny(character)) {
            throw text.unexpected("'" + character + "'");
        }
    }

    /** Block comments may nest. */
    private void skipComments() {
        for (int depth = 0; text.peek() != Text.END; ) {
            if (text.peek() == '%' && text.skip(COMMENT_OPENS)) {
                depth++;
            } else if (depth > 0 && text.peek() == '*' && text.skip(COMMENT_CLOSES)) {
                depth--;
            } else if (depth > 0 || text.isAtAny(" \t\n")) {
                text.next();
            } else if (text.isAtAny("%#/`")) {
                text.skipToLineEnd();
            } else {
                return;
            }
        }
    }

    private int size(long line) {
        int n = 0;
        for (Map.Entry<Integer, Integer> range : ranges.entrySet()) {
            if (range.getKey() < 1
                    || range.getKey() - 1 > n
                    || range.getValue() < range.getKey()
                    || range.getValue() > Board.MAX_SIZE) {
                throw Misfit.at(
                        line,
                        "found num(" + range.getKey() + "); expected num(" + (n + 1) + ") next, up to "
                                + Board.MAX_SIZE);
            }
            n = Math.max(n, range.getValue());
        }
        return n;
    }
}
