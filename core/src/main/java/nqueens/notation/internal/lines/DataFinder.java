package nqueens.notation.internal.lines;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.notation.internal.lines.Line.Kind;
import org.jspecify.annotations.Nullable;

/** Finds where a line's data begins: at its start, after a bullet, or after some words. A line with none is words. */
public final class DataFinder {
    public static final int LONGEST = 400;

    /** Cells in boxes, such as {@code [ ][Q][ ]}. */
    public static final Pattern BOXES = Pattern.compile("(?<!\\p{L})(?:\\[ *+[^\\s\\[\\]]? *+\\] *+){2,}+");

    private static final String ITEM = "(?:[-+]?\\d[\\d.eE+]*+|None|null|(?i:true|false|nan)|Q?[a-zA-Z]\\d*+|["
            + Pattern.quote(Marks.ALL.replace("#", "")) + "\\#]++)";

    /** A bracket that opens on items, and not on an aside such as "(8 queens)" or "[12:00]". */
    public static final Pattern OPENING = Pattern.compile(
            """
            (?x) (?<!:)\\(\\s*+$                                  # it ends the line, and is no smiley
            | \\{\\s*+\\w++\\s*+[:=]                              # {n: 8
            | (?<=[\\s:=])\\[(?:-?1|0)\\]\\W*+$                   # a list of one, after a label
            | (?<=^|^[\\s"]{1,8}) \\[++ ITEM \\]                  # or by itself
            | [\\[({] (?<!:\\() [\\s\\[({]{0,40}+ (?:
                $ | [|QUOTES] | (?<=\\s),\\s | Q_\\d              # a string, a blank cell or a numbered queen
                | [\\w.]++\\(                                     # [np.int64(
                | (?i:AXIS)[\\s:=]*+\\d++[,;\\s]                  # (row 1,
                | ITEM \\s*+(?:[,;]|$)                            # [1,
                | ITEM \\s++ITEM(?![\\p{L}:])(?<![^a-z][a-z])     # [1 3
                | ITEM (?<=\\d)(?:[-/]\\d++\\s*+,|\\s*+(?:[-=]>|=|:\\s)) )  # [1/4, or {0: 1
            """.replace("ITEM", ITEM).replace("AXIS", PairSentences.AXIS).replace("QUOTES", Marks.QUOTES));

    /** A dash or a star is a bullet only where it cannot be a grid's first cell. */
    private static final Pattern BULLET = Pattern.compile("""
            (?x) \\s*+ (?: (?i:row|rank)\\ ?(?=\\d)                       # Row 3
                | \\#?\\d++[.:)]\\s++(?!\\d++\\.(?:\\s|$))                   # 1. or 1: or 1)
                | [\\[(]\\d++,?[\\])]:?\\s++(?!\\[.\\])                      # R's [1] and [1,]
                | \\d++\\ {3,}+(?=\\d\\ \\d\\ \\d)                            # a number set well apart
                | (?:[-=]?>|\u2022(?!.*\u2022))\\s++                     # a prompt, or a round bullet
                | [-*]\\ (?=\\p{L}{3}|[\\[(]|\\d++\\s*+$|Q?[a-z]\\d|\\d(?=[^-*]*+$).*[2-9]|[2-9])
            ) (?=\\S)""");

    /** A piece among the first ranks, or else ranks that are all empty, as in 4/4/4/4. A date has neither. */
    private static final Pattern FEN = Pattern.compile("""
            (?ix) [\\s,;"']*+ (?: q\\ w\\  | (?=[\\dkqrbnp]++/) (?=[kqrbnp/]*[\\dq])
                (?: [\\d/]*+[kqrbnp][\\dkqrbnp]*+[/\\s"'] | [\\d/]*+q | (\\d++)/\\1(?!\\d)(?:/\\1(?!\\d)|(?![/\\d])) ) )""");

    /** Such as {@code 8 x 8}, {@code 0.012 s} or {@code 2024-01-31 12:00:00}. */
    private static final Pattern SIZE_OR_TIME = Pattern.compile(
            "[\\s\"]*+(?:\\d++ ?[x\u00d7] ?\\d++|[\\d.]++ ?s|0[.]0*+[1-9]\\d*+|\\d++[.](?!0++\\b)\\d\\d++|(?:\\d++[-:/.]\\d++[-:/.]\\d++ ?){1,2})[\\s\",;:]*+");

    /** What may follow a line's data: "(valid)", "-> ok", "<- best" or "- done". */
    private static final Pattern AFTERWORD =
            Pattern.compile("\\s(?:\\(\\p{L}|\\(\\d|[-=]++> \\D|<-|- \\p{L}{3})|(?<=\\d\\.) \\p{L}");

    private static final String FOUR_NUMBERS = "(?<![\\w.])(?:\"?-?\\d++\"?[\\s,;|]++){3}\"?-?\\d";
    private static final String SQUARE = "(?i:Q?[a-z]\\d\\d?\\b)";
    private static final Pattern LIST = Pattern.compile(FOUR_NUMBERS);

    /** What is data even with words after it, and so is never skipped. */
    private static final Pattern BEGINS_AS_DATA =
            Pattern.compile("[\\s\"'|,]*+(?:(?:-?\\d++[\\s,;|]++){2}-?\\d++\\b(?![-:/])|" + SQUARE + "[\\s,;\"']++"
                    + SQUARE + "|(?=[-._|*\\s]*+Q(?!\\p{L}))[-._|*Q\\s]{7})");

    /** What is data even after words. */
    private static final Pattern LABELLED_DATA = Pattern.compile(
            "(?:[\\s,;\"'|]*+(?:-?\\d++(?:\\.0*+)?+|" + SQUARE + "|(?:[a-z]\\d\\d?){2,26}))++[\\s,;\"'|.]*+");

    private DataFinder() {}

    static Line findData(long number, String text, boolean goesOn) {
        Matcher bullet = BULLET.matcher(text);
        int start = bullet.lookingAt() && PairSentences.in(text) == null ? bullet.end() : 0;
        Kind plain = unbracketedKind(text.substring(start));
        if (plain != Kind.PAIRS
                && plain != Kind.FEN
                && Marks.hasAny(text, "[({")
                && !BOXES.matcher(text).find()) {
            int bracket = find(OPENING, text, start);
            if (bracket < find(LIST, text, start)) {
                return new Line(number, Kind.BRACKETS, text, bracket, goesOn);
            }
        }
        if (plain != null) {
            return line(number, plain, text, start, goesOn);
        }
        for (int at = start + 1; at < Math.min(text.length(), LONGEST); at++) {
            Kind kind = ":=>".indexOf(text.charAt(at - 1)) < 0
                    ? null
                    : labelledKind(text.substring(0, at), text.substring(at));
            if (kind != null) {
                return line(number, kind, text, at, goesOn);
            }
        }
        int list =
                BEGINS_AS_DATA.matcher(text).region(start, text.length()).lookingAt() ? start : find(LIST, text, start);
        return list < LONGEST
                ? line(number, Kind.CELLS, text, list, goesOn)
                : new Line(number, Kind.WORDS, text, 0, goesOn);
    }

    /** Where a pattern first matches, if that is within a label's reach. */
    private static int find(Pattern pattern, String text, int from) {
        Matcher match = pattern.matcher(text).region(from, Math.min(text.length(), from + 2 * LONGEST));
        return match.find() && match.start() < LONGEST ? match.start() : LONGEST;
    }

    private static Line line(long number, Kind kind, String text, int start, boolean goesOn) {
        String data = text.substring(start);
        return new Line(
                number,
                kind,
                text.substring(0, start) + (kind == Kind.CELLS ? withoutAfterword(data) : data),
                start,
                goesOn);
    }

    private static String withoutAfterword(String data) {
        boolean mayHaveOne = Marks.hasAny(data, "(<>") || data.chars().anyMatch(Character::isLetter);
        Matcher afterword = AFTERWORD.matcher(data);
        return mayHaveOne && afterword.find() ? data.substring(0, afterword.start()) : data;
    }

    /** Null if it has words or a label of its own. */
    private static @Nullable Kind unbracketedKind(String text) {
        String data = withoutAfterword(text);
        if (FEN.matcher(text).lookingAt()) {
            return Kind.FEN;
        } else if (SIZE_OR_TIME.matcher(text).matches()) {
            return Kind.WORDS;
        } else if (!hasDecimalCommas(text) && PairSentences.in(text) != null) {
            return Kind.PAIRS;
        }
        boolean hasLabel =
                Marks.hasAny(data, ":=") && !Marks.isDigit(data.strip().charAt(0));
        return Words.areIn(data) || hasLabel || data.isBlank() ? null : Kind.CELLS;
    }

    /** Such as {@code 1,0;3,0}. */
    private static boolean hasDecimalCommas(String text) {
        return Marks.hasAny(text, ";\t\"")
                && text.contains(",0")
                && !text.replace(",0", "").replace("\",\"", "").contains(",");
    }

    /** A label with a number, as in "Line 3:", may stand before an empty row of a grid. */
    private static @Nullable Kind labelledKind(String label, String text) {
        Kind kind = unbracketedKind(text);
        String data = withoutAfterword(text);
        boolean isRow = data.strip().length() > 3
                && (Marks.hasAny(data, Marks.QUEENS)
                        || (Marks.hasAny(label, Marks.DIGITS)
                                && Marks.hasOnly(data, Marks.ALL + Marks.SEPARATORS + "[]")));
        return kind == Kind.WORDS
                        || (kind == Kind.CELLS
                                && !isRow
                                && !LABELLED_DATA.matcher(data).matches())
                ? null
                : kind;
    }
}
