package nqueens.notation.internal.blocks;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.stream.Stream;
import nqueens.notation.internal.lines.Line;
import nqueens.notation.internal.lines.Line.Kind;
import nqueens.notation.internal.lines.Lines;
import nqueens.notation.internal.lines.Words;
import org.jspecify.annotations.Nullable;

/** The syntax of Essence Prime's parameters, {@code letting n = 8}, and of MiniZinc's data, {@code n = 8;}. */
final class Statements {
    private Statements() {}

    /** Whether a line such as {@code n = 8} is the first of some statements, and not a setting. */
    static boolean beginAt(Line setting, Lines lines) {
        Line below = lines.peekPastBlanks();
        return below != null
                && below.kind() == Kind.STATEMENTS
                && nameOn(setting).equals("n")
                && !nameOn(below).equals("n");
    }

    /** The statements from this line on, until a name comes again. */
    static Block read(Line first, Lines lines) {
        Tokens tokens = new Tokens(first, lines);
        Brackets values = new Brackets(tokens, true, 0);
        List<Field> fields = new ArrayList<>();
        Set<String> names = new HashSet<>();
        do {
            String name = tokens.word();
            name = name.equalsIgnoreCase("letting") && tokens.peekPastLineEnds() != Tokens.LINE_END
                    ? tokens.word()
                    : name;
            if (Stream.of("=", "be", ":").noneMatch(tokens::take)) {
                throw tokens.unexpected("a name with a value, such as n = 8");
            }
            fields.add(values.field(name, false));
            names.add(name.toLowerCase(Locale.ROOT));
            while (tokens.peek() == ';' || tokens.peek() == ',') {
                tokens.take();
            }
        } while (tokens.peek() != Tokens.LINE_END
                || (goOn(tokens.lineBelow(), names) && tokens.nextLine() && tokens.peek() != Tokens.LINE_END));
        return new Block.Names(first.number(), fields, false);
    }

    /** After a puzzle's constraints any assignment may be another, and so is not left to be skipped. */
    private static boolean goOn(@Nullable Line below, Set<String> names) {
        if (below == null || names.contains(nameOn(below))) {
            return false;
        }
        boolean isAssignment = below.text()
                .strip()
                .substring(nameOn(below).length())
                .stripLeading()
                .startsWith("=");
        return below.kind() == Kind.STATEMENTS
                || (isAssignment && (nameOn(below).equals("n") || !names.equals(Set.of("row"))));
    }

    private static String nameOn(Line line) {
        StringTokenizer words = new StringTokenizer(line.text(), " \t=:");
        String first = words.hasMoreTokens() ? words.nextToken() : "";
        return Words.letters(first.equalsIgnoreCase("letting") && words.hasMoreTokens() ? words.nextToken() : first)
                .toLowerCase(Locale.ROOT);
    }
}
