package nqueens.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Removes what surrounds a board and is none of it: comments, and the report that the command line prints. */
final class Comments {
    private static final Pattern REPORT = Pattern.compile("solved by |gave up |interrupted|no solution|h = \\d");

    private Comments() {}

    /** Whether a line begins the report that the command line prints below a board. */
    static boolean beginsReport(String line) {
        return REPORT.matcher(line).lookingAt();
    }

    /** A line without its comment. In a row of a grid, {@code #} is a blocked square. */
    static String strip(String text) {
        int end = text.length();
        for (String mark : List.of("//", "%", "$", "```")) {
            end = text.contains(mark) ? Math.min(end, text.indexOf(mark)) : end;
        }
        String kept = text.substring(0, end);
        if (kept.indexOf('#') < 0 || Shapes.cells(kept) > 0 || Shapes.cellsBetweenLabels(kept) > 1) {
            return kept;
        }
        int words = kept.indexOf('#');
        while (words < kept.length()
                && (GridReader.isCell(kept.charAt(words)) || Shapes.SEPARATORS.indexOf(kept.charAt(words)) >= 0)) {
            words++;
        }
        String before = kept.substring(0, kept.lastIndexOf('#', words));
        return before.matches("[#\\s]*+") ? "" : before;
    }

    /** The lines up to any report, without comments. A line of {@code #} stays only if it may be a row of a grid. */
    static List<Line> strip(List<Line> lines) {
        List<Line> kept = new ArrayList<>();
        for (Line line : lines) {
            if (!kept.isEmpty() && beginsReport(line.text())) {
                break;
            }
            String text = strip(line.text());
            if (!text.replace(" ", "").isEmpty()) {
                kept.add(line.with(text));
            }
        }
        List<Line> plain = kept.stream()
                .filter(line -> !line.text().strip().startsWith("#"))
                .toList();
        if (plain.size() == kept.size()) {
            return kept;
        }
        List<Line> rows = kept.stream()
                .filter(line -> !line.text().matches("\\s*+#++\\s*+")
                        || plain.isEmpty()
                        || plain.stream()
                                .limit(3)
                                .anyMatch(other -> line.start().length() > 1
                                        && other.start().length()
                                                == line.start().length()))
                .toList();
        return plain.isEmpty() || (Shapes.isGrid(rows) && !isList(plain)) ? rows : plain;
    }

    private static boolean isList(List<Line> lines) {
        return !Shapes.isGrid(lines)
                && lines.stream().anyMatch(line -> line.start().matches(".*([2-9]|\\[).*"));
    }
}
