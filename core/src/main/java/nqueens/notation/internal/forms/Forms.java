package nqueens.notation.internal.forms;

import java.util.List;
import java.util.function.Predicate;
import nqueens.Remark;
import nqueens.Remark.Cause;
import nqueens.notation.internal.blocks.Block;
import nqueens.notation.internal.blocks.Block.Facts;
import nqueens.notation.internal.blocks.Block.Model;
import nqueens.notation.internal.blocks.Block.Names;
import nqueens.notation.internal.blocks.Header;
import nqueens.notation.internal.blocks.Row;
import nqueens.notation.internal.blocks.Table;
import nqueens.notation.internal.blocks.Table.Shape;
import nqueens.notation.internal.lines.Faults;
import nqueens.notation.internal.lines.Settings.Name;

/** Hands a block to the one form that its shape, or the notation that was named, calls for. */
public final class Forms {
    private Forms() {}

    /**
     * The ways to read a block; none if it is a statistic, or in another notation than the one named.
     *
     * @throws nqueens.BadInputException if it is faulty, however it is read
     */
    public static List<Candidate> read(Block block, Context context) {
        String named = context.settings().text(Name.NOTATION);
        Predicate<String> allows = notations ->
                named.isEmpty() || List.of(notations.split(" ", -1)).contains(named);
        if (block instanceof Table table) {
            return read(
                    table,
                    named.isEmpty() ? usualNotation(table) : named,
                    context.after(table.first().label()));
        } else if (block instanceof Names names
                && allows.test(names.isJson() ? "json list" : "essence minizinc list")) {
            return NamesForm.read(names, context);
        } else if (block instanceof Facts facts && allows.test("asp pairs")) {
            return SquaresForm.read(facts, context);
        } else if (block instanceof Block.Fen fen && allows.test("fen")) {
            return FenForm.read(fen);
        }
        return block instanceof Model model && allows.test("sat") ? ModelForm.read(model, context) : List.of();
    }

    private static String usualNotation(Table table) {
        return switch (table.shape()) {
            case GRID -> "grid";
            case LISTS, ONE_LIST -> "list";
            case DIGITS -> "digits";
            case PAIRS -> "pairs";
            case SQUARES -> "squares";
        };
    }

    private static List<Candidate> read(Table table, String notation, Context context) {
        Row stray = table.stray();
        if (stray != null) {
            throw Faults.found(stray.line(), stray.text(), kindOfRow(table.shape()) + ", like the lines beside it");
        }
        Shape shape = table.shape();
        List<Candidate> readings = switch (notation) {
            case "grid", "csv", "leetcode" -> GridForm.read(table, context);
            case "aligned" -> AlignedForm.read(table, context);
            case "list", "digits" ->
                shape == Shape.DIGITS || notation.equals("digits")
                        ? DigitsForm.read(table, context)
                        : ListForm.read(table, context);
            case "zeros" -> ListForm.readZeros(table, context);
            case "pairs", "holes" -> PairsForm.read(table, context);
            case "squares" -> shape == Shape.SQUARES ? SquaresForm.read(table, context) : List.of();
            case "fen" ->
                table.first().text().strip().equals("Q") ? FenForm.read(new Block.Fen(table.line(), "Q")) : List.of();
            default -> List.of();
        };
        return Candidate.noting(readings, doubtsOf(table.header()));
    }

    private static List<Remark> doubtsOf(Header header) {
        if (header.doubt().isEmpty()) {
            return List.of();
        }
        String took = "took " + Faults.quote(header.doubt());
        return List.of(
                header.isPresent()
                        ? new Remark(
                                Cause.AMBIGUOUS,
                                took + " as a header; ",
                                Candidate.notation("list"),
                                " reads it as a board")
                        : new Remark(Cause.AMBIGUOUS, took + " as a board; if it is a header, delete it"));
    }

    private static String kindOfRow(Shape shape) {
        return switch (shape) {
            case SQUARES -> "squares such as b4";
            case PAIRS -> "a row and a column";
            case LISTS -> "a list of numbers";
            default -> "a number";
        };
    }
}
