package nqueens.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.BadInputException;
import nqueens.Board;
import org.jspecify.annotations.Nullable;

/** Gets past the titles and comments above a board, tells its notation, and hands it to that notation's reader. */
final class Recogniser {
    private static final int MOST_TITLES = 10;
    private static final Pattern SIZE = Pattern.compile("(?i)\"?(?:n|size)\\s*+[=:]\\s*+(\\d{1,9})\"?[\\s,;]*+");
    private static final Pattern LONE_NUMBER = Pattern.compile("\"?(\\d{1,9})\"?[\\s,;]*+");
    /** A name before a board on its line, as in {@code board = [1, 3, 0, 2]}. */
    private static final Pattern NAME = Pattern.compile("\\s*+(\\p{L}[\\p{L}\\d _,]{0,60}+)[=:]\\s*+(?=\\S)");

    private final Source source;
    private final List<String> notes = new ArrayList<>();
    private Hints hints;
    private @Nullable Line sizeLine;

    Recogniser(Source source, Hints hints) {
        this.source = source;
        this.hints = hints;
    }

    Reading read() {
        List<Line> lines = source.lines;
        Line title = null;
        int first = 0;
        for (int at = 0; at < lines.size(); at++) {
            Line line = lines.get(at);
            String text = Comments.strip(line.start()).strip();
            if (text.isEmpty() || (text.matches("[#=]++") && lines.size() > 1) || Shapes.isEmptyRow(line)) {
                continue;
            }
            boolean json = ParametersReader.beginsJson(lines.subList(at, Math.min(lines.size(), at + 2)));
            if (json || ParametersReader.begins(line, lines)) {
                return ParametersReader.read(source.from(line), json, hints);
            }
            if (FactsReader.begins(line)) {
                return FactsReader.read(source.from(line), hints);
            }
            Matcher size = SIZE.matcher(text);
            Line named = afterName(line, at == lines.size() - 1);
            if (size.matches()) {
                declareSize(line, Integer.parseInt(size.group(1)));
            } else if (named == null && Shapes.isTitle(line.with(text)) && notes.size() < MOST_TITLES) {
                notes.add("skipped line " + line.number() + " as a title: " + Line.quote(text));
                title = title == null ? line : title;
            } else {
                List<Line> body = new ArrayList<>(lines.subList(first, lines.size()));
                body.set(at - first, named == null ? line : named);
                return finish(readBody(Comments.strip(body)));
            }
            first = at + 1;
        }
        if (title == null && !lines.isEmpty() && Shapes.isGrid(Comments.strip(lines.subList(first, lines.size())))) {
            return finish(GridReader.read(Comments.strip(lines.subList(first, lines.size())), hints));
        }
        throw title == null
                ? new BadInputException("the text holds no board; expected one, such as [1, 3, 0, 2]")
                : title.error("found " + Line.quote(title.start()) + "; expected a board, such as [1, 3, 0, 2]");
    }

    private Reading finish(Reading reading) {
        if (sizeLine != null && hints.size() != null && hints.size() != reading.size()) {
            throw sizeLine.error("n is " + hints.size() + ", but the board below has size " + reading.size());
        }
        reading.notes.addAll(0, notes);
        return reading;
    }

    private void declareSize(Line line, int n) {
        BadInputException.requireSize(n, Board.MAX_SIZE, "a board");
        if (hints.size() != null && hints.size() != n) {
            throw line.error("n is " + n + " here, but was given as " + hints.size());
        }
        hints = hints.withSize(n);
        sizeLine = line;
    }

    /** The board after a name on its line, if there is one. Our own lists' names give their direction and base. */
    private @Nullable Line afterName(Line line, boolean isLast) {
        Matcher name = NAME.matcher(line.text());
        if (!name.lookingAt()) {
            return null;
        }
        Line rest = line.from(name.end());
        String text = Comments.strip(rest.start()).strip();
        boolean numbers = text.matches("-?\\d++([,; ]++-?\\d++){3}[-\\d,; ]*+") || (isLast && !Shapes.isTitle(rest));
        if (!GridRows.isBracketed(rest) && !numbers) {
            return null;
        }
        String words = name.group(1).toLowerCase(Locale.ROOT);
        if (words.contains("by columns") || words.contains("by rows")) {
            hints = hints.withBy(words.contains("by rows") ? Orientation.ROWS : Orientation.COLUMNS);
        }
        if (words.matches(".*\\bbase [01]\\s*")) {
            hints = hints.withBase(words.contains("base 1") ? 1 : 0);
        }
        return rest;
    }

    private Reading readBody(List<Line> withEmptyRows) {
        List<Line> body = withoutLeadingSize(withEmptyRows);
        List<Line> filled =
                body.stream().filter(line -> !Shapes.isEmptyRow(line)).toList();
        if (filled.isEmpty() && body.size() < 2) {
            throw new BadInputException("the text holds no board; expected one, such as [1, 3, 0, 2]");
        }
        Line first = filled.isEmpty() ? body.get(0) : filled.get(0);
        if (SquaresReader.recognises(first.start())
                && !Shapes.hasSymbols(first.start().replaceAll("[QqXx]", ""))) {
            source.requireWhole("a list of squares");
            return SquaresReader.read(filled, hints);
        }
        if (FenReader.recognises(first.start())) {
            source.requireWhole("FEN");
            requireAlone(filled);
            return FenReader.read(first);
        }
        if (filled.size() == 1
                && source.isWhole
                && DigitsReader.recognises(first.text().strip())) {
            return DigitsReader.read(first, hints);
        }
        if (isGridThenList(filled)) {
            return readGridThenList(filled);
        }
        if (Shapes.isGrid(body)) {
            source.requireWhole("a grid");
            return GridReader.read(body, hints);
        }
        return ListReader.read(source.from(first), hints);
    }

    /** A number alone on the first line is n, unless it is the first of a list of one number a line. */
    private List<Line> withoutLeadingSize(List<Line> body) {
        List<Line> filled =
                body.stream().filter(line -> !Shapes.isEmptyRow(line)).limit(3).toList();
        if (filled.size() < 2) {
            return body;
        }
        Matcher number = LONE_NUMBER.matcher(filled.get(0).start());
        if (!number.matches() || number.group(1).startsWith("0")) {
            return body;
        }
        int n = Integer.parseInt(number.group(1));
        String next = filled.get(1).start();
        boolean numberALine = next.matches("\"?-?[\\d.e+]++\"?[\\s,;]*+") && next.matches(".*\\d.*");
        boolean nDigits = n > 2 && next.matches("\\d++") && next.length() == n;
        boolean compactGrid = number.group(1).matches("[01]{2,}+")
                && next.length() == number.group(1).length()
                && n > next.length();
        if ((numberALine || compactGrid) && !nDigits) {
            return body;
        }
        declareSize(filled.get(0), n);
        return body.subList(body.indexOf(filled.get(0)) + 1, body.size());
    }

    private static void requireAlone(List<Line> lines) {
        if (lines.size() > 1) {
            throw lines.get(1)
                    .error("found " + Line.quote(lines.get(1).start()) + "; expected nothing after the board");
        }
    }

    private boolean isGridThenList(List<Line> lines) {
        return source.isWhole
                && lines.size() > 1
                && !GridRows.isBracketed(lines.get(0))
                && Shapes.hasSymbols(lines.get(0).start())
                && lines.get(lines.size() - 1)
                        .start()
                        .matches("(by columns|base 1|by columns, base 1)?:? ?\\[[-\\d, ]++]?");
    }

    /** Our own output shows a board twice. An edit to just one of the two must not pass unseen. */
    private Reading readGridThenList(List<Line> lines) {
        Line last = lines.get(lines.size() - 1);
        Reading grid = GridReader.read(lines.subList(0, lines.size() - 1), hints);
        hints = hints.withBy(Orientation.ROWS).withBase(0);
        Line named = afterName(last, true);
        Reading list = ListReader.read(source.from(named == null ? last : named), hints);
        Reading turned = grid.turned(list.by());
        if (grid.size() != list.size() || !turned.queens().equals(list.queens())) {
            throw last.error("this list and the grid above it are different boards; keep one of them");
        }
        return turned;
    }
}
