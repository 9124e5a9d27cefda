package nqueens.notation.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqueens.notation.internal.forms.Hints;
import nqueens.notation.internal.forms.Surroundings;
import nqueens.notation.internal.text.Comments;
import nqueens.notation.internal.text.Place;
import nqueens.notation.internal.text.Text;

/** Finds where on a line a board may begin: at its start, after a label, or inside brackets that hold several. */
final class Starts {
    /** Any character of a label. */
    private static final String WORDS = "(?:(?!//|[#%] )[^\\n])";

    /** A bracket, and then another, a quote, or what begins a list of numbers. */
    private static final String OPENS_A_BOARD =
            "[\\[({]\\s*+(?:[\\[({|\"'\\n]|0\\]|np\\.|None|null|-?\\d[\\d.]*+[\\s,;:]++[-\\dNn])";

    private static final String FOUR_NUMBERS = "(?<![\\d.])(?:-?\\d++[ \\t,;]++){3}-?\\d";

    /** Such as "1.", "[1]", "-" or "=>". */
    private static final Pattern BULLET = Pattern.compile(
            "[ \\t]*+(?:#?\\d++[.:)]|[\\[(]\\d++[\\])]:?|[-*>\u2022]|[-=]>)[ \\t]++(?!\\d++\\.\\s)(?=\\S)");

    /** A number in the first column of a table, before a list in brackets. */
    private static final Pattern SERIAL = Pattern.compile("[ |]*+\\d++[ \\t,;|\"]++(?=\\[-?\\d)");

    /** Such as "The first solution is" before a list. A row such as "Q..." is no word. */
    private static final Pattern WORDS_BEFORE_A_LIST = Pattern.compile("[\\s\\[{(\"']*+(?![QqXxOo._*-]{4})\\p{L}"
            + WORDS + "*?(?=" + OPENS_A_BOARD + "|(?<=\\p{L}{2}\\s|[:=]|[:=]\\s|\\s\\s)" + FOUR_NUMBERS + ")");

    /** Such as "Board:" or "q =", but not "Solutions: 92" above some numbers. */
    private static final Pattern NAME =
            Pattern.compile("[ \\t\"']*+\\p{L}" + WORDS + "*?[:=][ \\t]*+(?=\\S)(?!\\d{1,3}+\\W*?\\n\\W*+\\d)");

    private static final Pattern OUTER_BRACKET = Pattern.compile("[ \\t]*+[\\[({][ \\t]*+(?=[\\[({\"'])");
    private static final Pattern SIZE = Pattern.compile("(?i)\\bn\"?\\s*+[=:]\\s*+([1-9]\\d{0,8})");
    private static final Pattern BASE = Pattern.compile("\\bbase ([01])\\b");
    private static final int DEEPEST = 4;

    /** A place where a board may begin, and what is known there. */
    record Start(Place place, Hints hints) {}

    private Starts() {}

    static List<Start> on(Text text, Hints hints) {
        List<Start> starts = new ArrayList<>(List.of(new Start(text.place(), hints)));
        Hints inner = hints;
        Pattern labelled = Comments.comeNext(text) || text.isAt(Surroundings.SETTING)
                ? null
                : Stream.of(BULLET, SERIAL, WORDS_BEFORE_A_LIST, NAME)
                        .filter(text::isAt)
                        .findFirst()
                        .orElse(null);
        Matcher label = labelled == null ? null : text.take(labelled);
        if (label != null) {
            String words = label.group().toLowerCase(Locale.ROOT);
            inner = hints.with(own -> obey(words, own));
            starts.add(new Start(text.place(), inner));
        }
        for (int depth = 0; depth < DEEPEST && text.skip(OUTER_BRACKET); depth++) {
            starts.add(new Start(text.place(), inner));
        }
        return starts;
    }

    /** The labels of our own lists give their direction and base. */
    private static void obey(String label, Hints hints) {
        hints.label = label;
        if (label.contains("by columns") || label.contains("by rows")) {
            hints.byColumns = label.contains("by columns");
        }
        BASE.matcher(label).results().forEach(base -> hints.base = Integer.valueOf(base.group(1)));
        SIZE.matcher(label).results().forEach(size -> hints.sizeIfUnknown = Integer.valueOf(size.group(1)));
    }
}
