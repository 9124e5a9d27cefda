package nqueens.notation.internal.blocks;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import nqueens.Board;
import nqueens.notation.internal.lines.Faults;
import nqueens.notation.internal.lines.Line;
import nqueens.notation.internal.lines.Line.Kind;
import nqueens.notation.internal.lines.Lines;

/** The syntax of clingo's facts and answers, and of a SAT solver's model. */
final class SolverOutput {
    /** More than the largest formula that is exported has. */
    private static final int MOST_VARIABLES = 6_000_000;

    private SolverOutput() {}

    /** Facts end in full stops, and go on from line to line. An answer has none, and has a line to itself. */
    static Block facts(Line first, Lines lines) {
        Tokens tokens = new Tokens(first, lines);
        Map<Integer, Integer> ranges = new TreeMap<>();
        Numbers queens = new Numbers();
        Numbers blocked = new Numbers();
        boolean hasFullStops = false;
        while (tokens.peek() != Tokens.LINE_END
                || goesOn(tokens, hasFullStops || tokens.line() > first.number() || queens.size() <= 2)) {
            long line = tokens.line();
            String name = tokens.peek() == Tokens.LINE_END ? "" : tokens.word().toLowerCase(Locale.ROOT);
            Numbers arguments = arguments(tokens, name.equals("num"));
            boolean isFact = tokens.take(".") || tokens.take(",") || tokens.peek() == ':';
            boolean isSquare = List.of("block", "queen", "q").contains(name);
            if (name.equals("num") && arguments.size() > 0 && arguments.size() <= 2) {
                ranges.merge(arguments.get(0), arguments.get(arguments.size() - 1), Math::max);
            } else if (isSquare && arguments.size() == 2) {
                (name.equals("block") ? blocked : queens).addAll(arguments, line);
            } else if (isFact || isSquare || arguments.size() == 0) {
                throw Faults.found(line, name, "num, block or queen, as in num(1..8). block(2,3).");
            }
            hasFullStops |= isFact;
        }
        return new Block.Facts(first.number(), size(ranges, first.number()), queens, blocked);
    }

    /** The numbers in round brackets, or the two ends of a range. None if there is anything else. */
    private static Numbers arguments(Tokens tokens, boolean isRange) {
        Numbers numbers = new Numbers();
        for (boolean hasMore = tokens.take("(");
                hasMore && tokens.peekPastLineEnds() != Tokens.LINE_END;
                hasMore = !isRange && tokens.take(",")) {
            String word = tokens.word();
            int dots = isRange ? word.indexOf("..") : -1;
            for (String end : dots < 0 ? List.of(word) : List.of(word.substring(0, dots), word.substring(dots + 2))) {
                numbers.add(Cells.number(end), tokens.line());
            }
        }
        return tokens.take(")") && numbers.least() != Cells.NO_NUMBER ? numbers : new Numbers();
    }

    private static boolean goesOn(Tokens tokens, boolean mayGoOn) {
        Line below = mayGoOn ? tokens.lineBelow() : null;
        boolean isFact = below != null
                && (below.kind() == Kind.FACTS
                        || below.text().contains(":-")
                        || below.text().strip().endsWith(")."));
        return isFact && tokens.nextLine();
    }

    private static int size(Map<Integer, Integer> ranges, long line) {
        int n = 0;
        for (Map.Entry<Integer, Integer> range : ranges.entrySet()) {
            if (range.getKey() < 1
                    || range.getKey() - 1 > n
                    || range.getValue() < range.getKey()
                    || range.getValue() > Board.MAX_SIZE) {
                throw Faults.at(
                        line,
                        "found num(" + range.getKey() + "); expected num(" + (n + 1) + ") next, up to "
                                + Board.MAX_SIZE);
            }
            n = Math.max(n, range.getValue());
        }
        return n;
    }

    /** Literals in any order, on any number of lines, up to a 0. z3 leaves that out. */
    static Block model(Line first, Lines lines) {
        Tokens tokens = new Tokens(first, lines);
        BitSet named = new BitSet();
        BitSet trueOnes = new BitSet();
        while (tokens.peek() != Tokens.LINE_END || modelGoesOn(tokens, named)) {
            int literal = tokens.peek() == Tokens.LINE_END ? Cells.NO_NUMBER : tokens.plainNumber();
            int variable = Math.abs(literal) - 1;
            if (literal == 0) {
                tokens.skipLine();
                return new Block.Model(first.number(), named, trueOnes, true);
            } else if (literal == Cells.NO_NUMBER) {
                throw tokens.unexpected("a literal, such as 3 or -3");
            } else if (variable >= MOST_VARIABLES || (named.get(variable) && trueOnes.get(variable) != (literal > 0))) {
                throw Faults.found(
                        tokens.line(), Integer.toString(literal), "one value for each variable of an exported formula");
            }
            named.set(variable);
            trueOnes.set(variable, literal > 0);
        }
        return new Block.Model(first.number(), named, trueOnes, false);
    }

    /** The "s" line may stand anywhere. After it, a variable that comes again begins another model. */
    private static boolean modelGoesOn(Tokens tokens, BitSet named) {
        Line below = tokens.lineBelow();
        boolean isAfterStatus = below != null && below.text().startsWith("s SATISFIABLE") && tokens.nextLine();
        if (isAfterStatus) {
            tokens.skipLine();
            below = tokens.lineBelow();
        }
        if (below == null || (below.kind() != Kind.MODEL && (below.kind() != Kind.CELLS || isAfterStatus))) {
            return false;
        }
        int literal = Cells.number(below.data().strip().split(" ", 2)[0]);
        if (literal == Cells.NO_NUMBER || (literal != 0 && named.get(Math.abs(literal) - 1) && isAfterStatus)) {
            return false;
        }
        tokens.nextLine();
        tokens.take("v");
        return true;
    }
}
