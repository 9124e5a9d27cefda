package nqueens.notation;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import nqueens.Square;

/**
 * Writes positions as people and their programs do. Every choice of style comes from the seed, and none from where the
 * queens stand, so one seed writes a right board and a wrong one in the same way.
 */
final class Layouts {
    /** How a table's cells are set out. */
    enum Medium {
        SPACES,
        COMMAS,
        SEMICOLONS,
        TABS,
        QUOTED,
        MARKDOWN,
        /** As pandas prints a frame: right-aligned, with two spaces between columns. */
        FRAME,
        BOXES;

        boolean hasBlankCells() {
            return this != SPACES && this != FRAME;
        }
    }

    private final Random style;
    private final Medium medium;
    final int base;

    /** Whether the text shows no base, so that its numbers alone must. */
    boolean hasNumbers = true;

    /** Whether a list stands alone on a line with no brackets, where its first number could be n. */
    boolean isBareLine;

    /** Whether a spreadsheet, pandas or Markdown makes such a text, so that it may not be refused. */
    boolean isMachineMade;

    Layouts(long seed) {
        style = new Random(seed);
        medium = oneOf(Medium.values());
        base = style.nextInt(2);
    }

    @SafeVarargs
    private <T> T oneOf(T... choices) {
        return choices[style.nextInt(choices.length)];
    }

    private static List<String> each(int n, IntFunction<Object> cell) {
        return new ArrayList<>(
                IntStream.range(0, n).mapToObj(i -> cell.apply(i).toString()).toList());
    }

    private List<String> numbers(Position position) {
        return each(
                position.size(),
                row -> position.columns().get(row) < 0 ? -1 : position.columns().get(row) + base);
    }

    private static List<List<String>> cells(Position position, String queen, String empty) {
        int n = position.size();
        return new ArrayList<>(IntStream.range(0, n)
                .mapToObj(row -> each(
                        n,
                        column -> position.columns().get(row) == column
                                ? queen
                                : position.blocked().contains(new Square(row, column)) ? "X" : empty))
                .toList());
    }

    String grid(List<Position> positions, boolean isPuzzle) {
        hasNumbers = false;
        String queen = oneOf("Q", "Q", "1", "1", "*", "\u265b", "q", isPuzzle ? "Q" : "X");
        String empty = medium.hasBlankCells() && style.nextBoolean()
                ? ""
                : queen.equals("1") ? "0" : oneOf(".", ".", "_", "-", "0");
        int labels = style.nextInt(7);
        boolean hasHeader = style.nextBoolean();
        boolean isBold = medium == Medium.MARKDOWN && style.nextBoolean();
        List<String> grids = new ArrayList<>();
        for (Position position : positions) {
            int n = position.size();
            List<List<String>> rows = cells(position, queen, empty);
            IntFunction<Object> letter = column -> (char) ((labels == 2 ? 'A' : 'a') + column);
            List<String> header = each(n, labels < 2 ? column -> column + labels : letter);
            if (labels < 5) {
                for (int row = 0; row < n; row++) {
                    String label = "" + (labels < 3 ? row + Math.min(labels, 1) : n - row);
                    rows.get(row).add(0, isBold ? "**" + label + "**" : label);
                }
                header.add(0, "");
            }
            if (labels == 4 && medium != Medium.MARKDOWN) {
                rows.add(header);
            } else if (hasHeader || medium == Medium.MARKDOWN) {
                rows.add(0, hasHeader || labels < 5 ? header : Collections.nCopies(n, ""));
            }
            grids.add(table(rows));
        }
        return String.join(oneOf("\n\n", "\n\nNext:\n", "\n\n\n"), grids);
    }

    /** A grid as a program prints its own data. */
    String nested(List<Position> positions) {
        hasNumbers = false;
        String[] way = oneOf(
                new String[] {"1", "0", "[[", ", ", "], [", "]]"},
                new String[] {"1", "0", "[[", " ", "]\n [", "]]"},
                new String[] {"1.", "0.", "array([[", ", ", "],\n       [", "]])"},
                new String[] {"1", "0", "[", ", ", "]\n[", "]"},
                new String[] {"'Q'", "'.'", "[", ", ", "]\n[", "]"},
                new String[] {"True", "False", "[[", ", ", "],\n [", "]]"},
                new String[] {"Q", ".", "[\"", "", "\",\"", "\"]"},
                new String[] {"Q", ".", "", "", "\n", ""},
                new String[] {"1", "0", "", "", "\n", ""},
                new String[] {"Q", "-", "", "", "\n", ""},
                new String[] {"1", "0", "[", " ", "; ", "]"});
        return positions.stream()
                .map(position -> cells(position, way[0], way[1]).stream()
                        .map(row -> String.join(way[3], row))
                        .collect(joining(way[4], way[2], way[5])))
                .collect(joining("\n\n"));
    }

    String list(Position position) {
        List<String> numbers = numbers(position);
        String label = oneOf("", "", "", "Solution: ", "board = ", "1. ", "The answer is ");
        return switch (style.nextInt(7)) {
            case 0 -> label + "[" + String.join(oneOf(", ", ",", " ", ",\n  "), numbers) + "]";
            case 1 -> label + "(" + String.join(", ", numbers) + ")";
            case 2 ->
                oneOf("", "n = " + numbers.size() + "\n", numbers.size() + "\n") + "[" + String.join(", ", numbers)
                        + "]";
            case 3 -> {
                isBareLine = true;
                yield label + String.join(oneOf(" ", ", ", ",", "\t", ";"), numbers);
            }
            case 4, 5 -> {
                isBareLine = true;
                boolean hasMargin = medium.hasBlankCells() && style.nextBoolean();
                List<List<String>> rows = new ArrayList<>();
                if (medium == Medium.MARKDOWN || style.nextBoolean()) {
                    numbers.add(0, oneOf("column", "position"));
                }
                numbers.forEach(cell -> rows.add(hasMargin ? List.of("", cell) : List.of(cell)));
                yield table(rows);
            }
            default -> {
                isBareLine = true;
                isMachineMade = true;
                yield oneOf("", "column\n") + String.join("\n", numbers);
            }
        };
    }

    String pairs(Position position) {
        List<Square> queens = position.queens();
        if (style.nextInt(3) == 0) {
            String[] way = oneOf(
                    new String[] {"[", "(%d, %d)", ", ", "]"},
                    new String[] {"", "(%d,%d)", " ", ""},
                    new String[] {"", "(%d, %d)", "\n", ""},
                    new String[] {"{", "%d: %d", ", ", "}"},
                    new String[] {"[", "{\"row\": %d, \"col\": %d}", ",\n", "]"},
                    new String[] {"", "Row %d, Column %d", "\n", ""},
                    new String[] {"", "- Row %d: Column %d", "\n", ""},
                    new String[] {"", "Queen at (%d, %d)", "\n", ""},
                    new String[] {"", "q[%d] = %d", "\n", ""});
            return queens.stream()
                    .map(queen -> way[1].formatted(queen.row() + base, queen.column() + base))
                    .collect(joining(way[2], way[0], way[3]));
        }
        boolean isSwapped = style.nextInt(4) == 0;
        boolean hasIndex = style.nextBoolean();
        List<List<String>> rows = new ArrayList<>();
        for (Square queen : queens) {
            Square written = isSwapped ? queen.transposed() : queen;
            rows.add(each(2, i -> base + (i == 0 ? written.row() : written.column())));
        }
        if (isSwapped || hasIndex || medium == Medium.MARKDOWN || style.nextBoolean()) {
            List<String> names = isSwapped
                    ? oneOf(List.of("col", "row"), List.of("x", "y"))
                    : oneOf(List.of("row", "col"), List.of("Row", "Column"));
            rows.add(0, new ArrayList<>(names));
        }
        return table(hasIndex ? indexed(rows, true, oneOf("", "", "queen", "id")) : rows);
    }

    /** A table with a board on each row. */
    String boards(List<Position> positions) {
        int n = positions.get(0).size();
        List<List<String>> rows =
                new ArrayList<>(positions.stream().map(this::numbers).toList());
        if (style.nextInt(4) == 0) {
            String way = oneOf("[%2$s]", "Solution %d: [%s]", "%d. [%s]", "%d) %s", "#%d: %s", "%d,\"[%s]\"");
            isBareLine = !way.contains("[");
            return IntStream.range(0, rows.size())
                    .mapToObj(i -> way.formatted(i + 1, String.join(", ", rows.get(i))))
                    .collect(joining("\n"));
        }
        String name = oneOf("", "", "q", "row_", "Row ", null, null);
        if (name == null && medium != Medium.MARKDOWN) {
            isBareLine = true;
            return table(style.nextBoolean() ? indexed(rows, false, "") : rows);
        }
        boolean isNamed = name != null && !name.isEmpty() && (medium.hasBlankCells() || !name.endsWith(" "));
        rows.add(0, each(n, i -> (isNamed ? name : "") + i));
        // A header of bare numbers, with no corner and single spaces, is just like a board.
        boolean hasIndex = style.nextBoolean() || (!isNamed && medium == Medium.SPACES);
        return table(hasIndex ? indexed(rows, true, isNamed ? oneOf("", "solution") : "") : rows);
    }

    private List<List<String>> indexed(List<List<String>> rows, boolean hasHeader, String corner) {
        int first = style.nextInt(2) - (hasHeader ? 1 : 0);
        for (int row = 0; row < rows.size(); row++) {
            rows.get(row).add(0, row == 0 && hasHeader ? corner : "" + (row + first));
        }
        return rows;
    }

    private String table(List<List<String>> rows) {
        isMachineMade = medium != Medium.SPACES && medium != Medium.BOXES;
        int width = rows.get(0).size();
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            lines.add(
                    switch (medium) {
                        case SPACES ->
                            row.stream()
                                    .map(cell -> cell.isEmpty() ? " " : cell)
                                    .collect(joining(" "));
                        case COMMAS -> String.join(",", row);
                        case SEMICOLONS -> String.join(";", row);
                        case TABS -> String.join("\t", row);
                        case QUOTED ->
                            row.stream().map(cell -> '"' + cell + '"').collect(joining(","));
                        case FRAME ->
                            row.stream().map(cell -> "%3s".formatted(cell)).collect(joining("  "));
                        case MARKDOWN, BOXES ->
                            row.stream().map(cell -> "%1s".formatted(cell)).collect(joining(" | ", "| ", " |"));
                    });
        }
        if (medium == Medium.MARKDOWN) {
            lines.add(1, "|" + "---|".repeat(width));
        }
        String border = "+" + "---+".repeat(width);
        return medium == Medium.BOXES
                ? lines.stream().collect(joining("\n" + border + "\n", border + "\n", "\n" + border))
                : String.join("\n", lines);
    }

    /** With a title, comments, statistics, a fence, and the line ends of any system. */
    String saved(String text) {
        String above =
                oneOf("", "", "", "My answer\n", "N-Queens, homework 3\n\n", "# from the lecture\n", "```\n", "\n\n");
        String below = above.equals("```\n")
                ? "\n```"
                : oneOf("", "", "\n\nTime: 0.02 s", "\nFound after 113 steps.", "\n// the end");
        return oneOf("", "", "\ufeff")
                + (above + text + below + oneOf("", "\n", "\n\n")).replace("\n", oneOf("\n", "\n", "\r\n", "\r"));
    }
}
