package nqueens.notation.internal.lines;

import java.io.Reader;
import java.util.StringTokenizer;
import nqueens.internal.words.ReportLines;
import nqueens.notation.internal.lines.Line.Kind;
import org.jspecify.annotations.Nullable;

/** The lines of a text, each classed once. Only here does a line's kind depend on the lines above it. */
public final class Lines {
    /** A line that is no list must be held whole. This is enough for the largest FEN that is written. */
    private static final int LONGEST_HELD = 1 << 24;

    private final Source source;
    private final Comments comments;
    private @Nullable Line ahead;
    private Line last = new Line(0, Kind.BLANK, "", 0, false);
    private Line lastFilled = last;
    private long linesRead;
    private int successorRowsLeft;

    public Lines(Reader reader) {
        source = new Source(reader);
        comments = new Comments(source);
    }

    /** Null at the end. */
    public @Nullable Line peek() {
        if (ahead == null) {
            ahead = read();
        }
        return ahead;
    }

    public @Nullable Line next() {
        Line line = peek();
        ahead = null;
        return line;
    }

    /** Passes any blank lines, and peeks at the line after them. */
    public @Nullable Line peekPastBlanks() {
        for (Line line = peek(); line != null && line.kind() == Kind.BLANK; line = peek()) {
            next();
        }
        return ahead;
    }

    /** As {@link #next}, for a line that is just one number; or else -1. */
    public int loneNumber() {
        int number = ahead != null || last.goesOn() || comments.isOpen() ? -1 : source.loneNumber();
        linesRead += number < 0 ? 0 : 1;
        return number;
    }

    /** That of the last line that was read. */
    public long number() {
        return linesRead;
    }

    private @Nullable Line read() {
        Source.Piece piece = source.next();
        if (piece == null) {
            if (comments.isOpen()) {
                throw Faults.at(last.number(), "the text ends inside a comment; expected the mark that closes it");
            }
            return null;
        }
        last = last.goesOn()
                ? new Line(last.number(), last.kind(), comments.strip(piece), 0, piece.goesOn())
                : classify(++linesRead, piece);
        lastFilled = last.kind() == Kind.BLANK || last.kind() == Kind.RULE ? lastFilled : last;
        return last;
    }

    private Line classify(long number, Source.Piece piece) {
        if (!piece.goesOn() && isSolversComment(piece.text())) {
            return new Line(number, Kind.BLANK, "", 0, false);
        }
        String text = comments.strip(piece);
        if (isOfSuccessorTable(text) || isOfOurReport(text)) {
            return new Line(number, Kind.REPORT, text, 0, piece.goesOn());
        } else if (lastFilled.text().equalsIgnoreCase("sat")
                && text.contains("-")
                && Marks.hasOnly(text, "-0123456789 ")) {
            return new Line(number, Kind.MODEL, text, 0, piece.goesOn());
        }
        Kind plain = PlainLines.kindOf(text);
        Line line = plain != null
                ? new Line(number, plain, text, 0, piece.goesOn())
                : LineKinds.classify(number, text, piece.goesOn());
        if (line.kind() == Kind.MODEL && continuesLetteredRows(text)) {
            return new Line(number, Kind.CELLS, text, 0, piece.goesOn());
        }
        return piece.goesOn() && !isStreamed(line) ? LineKinds.classify(number, whole(number, text), false) : line;
    }

    /** A line with a list in it may hold a board, whatever it begins with. */
    private boolean isOfOurReport(String text) {
        if (text.isEmpty() || text.indexOf('[') >= 0) {
            return false;
        } else if (text.startsWith(ReportLines.DETAIL)) {
            return last.kind() == Kind.REPORT && Words.areIn(text);
        } else if (text.startsWith(ReportLines.H)) {
            int colon = text.indexOf(": ");
            return colon > 0 && Marks.hasOnly(text.substring(ReportLines.H.length(), colon), Marks.DIGITS);
        }
        return Character.isLowerCase(text.charAt(0))
                && ReportLines.OPENINGS.stream().anyMatch(text::startsWith);
    }

    private boolean isSolversComment(String text) {
        boolean isAssignment = text.startsWith("c =") || text.startsWith("c :");
        return (text.equals("c") || text.startsWith("c ")) && !isAssignment && !continuesLetteredRows(text);
    }

    /** Whether the letter that begins it is a grid's label, next in order to the one above. */
    private boolean continuesLetteredRows(String text) {
        String above = lastFilled.text().stripLeading() + " ";
        return lastFilled.kind() == Kind.CELLS && Math.abs(above.charAt(0) - text.charAt(0)) == 1;
    }

    /** The table of each successor's h is square, so its first row tells its height. */
    private boolean isOfSuccessorTable(String text) {
        if (last.text().startsWith(ReportLines.SUCCESSORS)) {
            successorRowsLeft = new StringTokenizer(text, " []").countTokens();
        }
        successorRowsLeft = Math.max(-1, successorRowsLeft - 1);
        return successorRowsLeft >= 0 || text.startsWith(ReportLines.SUCCESSORS);
    }

    private static boolean isStreamed(Line line) {
        return switch (line.kind()) {
            case BRACKETS, STATEMENTS, FACTS, MODEL -> true;
            case CELLS ->
                Marks.hasOnly(line.data(), "0123456789-+.eE\"" + Marks.SEPARATORS) && !beginsWithPairs(line.data());
            default -> false;
        };
    }

    private static boolean beginsWithPairs(String text) {
        return PairSentences.in(text.substring(0, Math.max(0, text.indexOf(' ', 20)))) != null;
    }

    private String whole(long number, String start) {
        StringBuilder text = new StringBuilder(start);
        for (Source.Piece piece = source.next(); piece != null; piece = piece.goesOn() ? source.next() : null) {
            if (text.append(comments.strip(piece)).length() > LONGEST_HELD) {
                throw Faults.at(
                        number, "the line has over " + LONGEST_HELD + " characters; only a list may be so long");
            }
        }
        return text.toString();
    }
}
