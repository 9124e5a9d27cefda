package nqueens.notation.internal.lines;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes out the comments of Python, C, MiniZinc, Essence Prime and clingo, and the fences of Markdown. */
final class Comments {
    /** Compiled only when a text needs them. */
    private static final class Patterns {
        /**
         * A quoted string, which holds no comment, or else what opens one. A # is also a mark and a number sign, so in the
         * middle of a line it needs a word after it, or a list before it. A spreadsheet's error, such as #N/A, is a cell.
         */
        static final Pattern STRING_OR_OPENING = Pattern.compile("""
            (?x) (?<string> (?!^"(?:\\#|//)\\ \\p{L}) "(?:[^"\\\\]++|\\\\.)*+"  # but a sheet quotes its comments
            | (?<!\\w)'[^']*+' )
            | /\\* | %\\*                                                     # a block
            | ^\\s*+ (?: "?\\#(?!\\d++[.:)]\\ |ERROR) | "?// | ``` | ~~~ | \\$ )    # a whole line, unless it is numbered
            | (?<![\\w:]) (?: // | % | \\$(?![\\[(]) )                        # not in an address, 50% or TeX
            | (?<=\\d) (?: //|%\\ (?!\\d) ) (?<=[\\s,]\\d..)                  # straight after a list's last digit
            | (?<=[\\s\\]);,]) \\# (?= (?!\\d|ERROR) [^\\#]{0,40}? [\\p{L}&&[^QqXxOo]] )           # before a word
            | (?<=[\\])] | [\\])]\\s | [2-9][\\ ,]\\d\\s | \\d[\\ ,][2-9]\\s ) \\s*+ \\#      # after a list
            """.replace("ERROR", "N/A|[A-Z/0]{3,5}+[!?]"));

        /** A grid's row, perhaps with its label on the right; or the header of a table of pairs. */
        static final Pattern NO_COMMENT = Pattern.compile("[" + Pattern.quote(Marks.ALL + Marks.SEPARATORS + "\"Oo@")
                + "]*+\\d*+\\s*+|(?i)#[\\s,;]*+" + PairSentences.AXIS + "[\\s,;]++" + PairSentences.AXIS + "\\s*+");
    }

    private final Source source;
    private String closing = "";

    /** How many block comments are open. Those of clingo nest. */
    private int depth;

    Comments(Source source) {
        this.source = source;
    }

    boolean isOpen() {
        return depth > 0;
    }

    /** What is left of the next line, or piece of one. */
    String strip(Source.Piece piece) {
        String text = piece.text();
        if (depth == 0 && !Marks.hasAny(text, "#%$/`~")) {
            return text;
        }
        StringBuilder kept = new StringBuilder();
        Matcher opening = Patterns.STRING_OR_OPENING.matcher(text);
        for (int at = afterComment(text, 0); at < text.length(); ) {
            if (!opening.find(at)
                    || (text.startsWith("#", opening.end() - 1)
                            && at == 0
                            && Patterns.NO_COMMENT.matcher(text).matches())) {
                kept.append(text, at, text.length());
                break;
            } else if (opening.group("string") != null) {
                kept.append(text, at, opening.end());
            } else {
                kept.append(text, at, opening.start()).append(' ');
                closing = closingOf(opening.group(), text.substring(opening.end()));
                depth = 1;
            }
            at = afterComment(text, opening.end());
        }
        depth = closing.equals("\n") && !piece.goesOn() ? 0 : depth;
        return kept.toString().isBlank() ? "" : kept.toString();
    }

    /** In MiniZinc, %* only begins a line's comment. There, nothing closes it. */
    private String closingOf(String opening, String rest) {
        return opening.equals("/*")
                ? "*/"
                : opening.equals("%*") && (rest.contains("*%") || source.comesSoon("*%")) ? "*%" : "\n";
    }

    private int afterComment(String text, int from) {
        int at = from;
        while (depth > 0 && at < text.length()) {
            int change = text.startsWith(closing, at) ? -1 : closing.equals("*%") && text.startsWith("%*", at) ? 1 : 0;
            depth += change;
            at += change == 0 ? 1 : 2;
        }
        return at;
    }
}
