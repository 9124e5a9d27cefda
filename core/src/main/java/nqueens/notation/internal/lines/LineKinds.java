package nqueens.notation.internal.lines;

import java.util.regex.Pattern;
import nqueens.notation.internal.lines.Line.Kind;

/** Classes a line by how it looks. Lines with a fixed wording are known here, and {@link DataFinder} looks into the rest. */
public final class LineKinds {
    /** Its groups are the name and the value. */
    public static final Pattern SETTING = Pattern.compile("""
            (?ix) [\\s"]*+ (n|size|base|notation|star) "?\\s*+[=:]\\s*+ (\\w{1,9}+) [\\s",;]*+""");

    /** The lines that Conjure and SAT solvers print beside a board. */
    private static final Pattern REPORT =
            Pattern.compile("(?:language ESSENCE|s SATISFIABLE|s SOLUTIONS|(?i:sat)$)[^\\[]*+");

    /** MATLAB says so where a wrapped list goes on. */
    private static final Pattern WRAPS_HERE = Pattern.compile(" *+Columns? \\d++(?: (?:through|and) \\d++)?:? *+");

    /** Such as {@code letting n = 8} or {@code row = [1, 2];}, and not {@code row = 1, col = 2}. */
    private static final Pattern STATEMENT = Pattern.compile("""
            (?ix) \\s*+ (?: letting\\s | (?:n\\s*+=\\s*+\\d++[;,\\s]++)?+ (?:blocks|init|diags|numdiags|row|col|m)
                \\s*+=\\s*+ (?: \\[ | array | $ | \\d++\\s*+(?:;|$|,?\\s*+(?!row|col\\s*=\\s*\\d)\\w++\\s*+=) ) )""");

    /** A solver's answer may begin with other atoms, and has no full stops. */
    private static final Pattern FACT = Pattern.compile("""
            (?x) \\s*+ (?: :- | (?i:num|block)\\s*+\\(\\s*+\\d | -?\\w++\\s*+\\([\\d,\\s]++\\)\\s*+\\.(?<![A-Z].{0,40}\\s\\(.{0,20})
                | (?:\\w++\\([\\d,]++\\)\\ ){0,500}? (?:queen|q)\\(\\s*+\\d++\\s*+,\\s*+\\d++\\s*+\\) )""");

    private static final Pattern MODEL = Pattern.compile("v\\s++(?=-?\\d)");
    private static final String BOX_DRAWING = "\\u2500-\\u257f";

    /** Such as {@code +---+---+}, {@code =====} or Markdown's {@code |:--|:--|}. */
    private static final Pattern RULE = Pattern.compile(
            "(?=[-_=+*#~:|\\s" + BOX_DRAWING + "]++$).*(?:[=+" + BOX_DRAWING + "]|:-|-:|\\| ?--|-- ?\\|).*");

    /** One mark repeated, or a # that {@link Comments} has left. */
    private static final Pattern RULE_OR_CELLS =
            Pattern.compile("[|\\s]*+(?:([-_*~])(?:\\1|[|\\s])*+)?|[\\s\"]*+#(?!\\d++[.:)] ).*");

    private LineKinds() {}

    static Line classify(long number, String text, boolean goesOn) {
        Kind kind = wholeLineKind(text);
        return kind == Kind.WORDS
                ? DataFinder.findData(number, text, goesOn)
                : new Line(number, kind, text, kind == Kind.MODEL ? 1 : 0, goesOn);
    }

    private static Kind wholeLineKind(String text) {
        if (RULE.matcher(text).matches()) {
            return Kind.RULE;
        } else if (RULE_OR_CELLS.matcher(text).matches() && !Words.areIn(text)) {
            return Marks.hasOnly(text, Marks.SEPARATORS) ? Kind.CELLS : Kind.RULE_OR_CELLS;
        } else if (text.chars().noneMatch(Character::isLetter)) {
            return Kind.WORDS;
        } else if (WRAPS_HERE.matcher(text).matches()) {
            return Kind.BLANK;
        } else if (SETTING.matcher(text).matches()) {
            return Kind.SETTING;
        } else if (REPORT.matcher(text).matches()) {
            return Kind.REPORT;
        } else if (STATEMENT.matcher(text).lookingAt()) {
            return Kind.STATEMENTS;
        }
        return FACT.matcher(text).lookingAt() ? Kind.FACTS : MODEL.matcher(text).lookingAt() ? Kind.MODEL : Kind.WORDS;
    }
}
