package nqueens.notation.internal.choice;

import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import nqueens.BadInputException;
import nqueens.NotEnoughMemoryException;
import nqueens.Remark.Cause;
import nqueens.notation.internal.blocks.Block;
import nqueens.notation.internal.blocks.Block.Names;
import nqueens.notation.internal.blocks.Blocks;
import nqueens.notation.internal.blocks.Cells;
import nqueens.notation.internal.blocks.Row;
import nqueens.notation.internal.blocks.Row.Sort;
import nqueens.notation.internal.blocks.Table;
import nqueens.notation.internal.forms.Context;
import nqueens.notation.internal.forms.Forms;
import nqueens.notation.internal.forms.Found;
import nqueens.notation.internal.forms.Item;
import nqueens.notation.internal.lines.Faults;
import nqueens.notation.internal.lines.Lines;
import nqueens.notation.internal.lines.Settings;
import nqueens.notation.internal.lines.Words;
import org.jspecify.annotations.Nullable;

/** Takes a text through the four stages, from board to board. It keeps one board ahead, to see one that is shown twice. */
public final class Splitter {
    private final Blocks blocks;
    private final Skipped skipped;
    private final boolean wantsPuzzles;
    private final Deque<Item> ready = new ArrayDeque<>();
    private @Nullable Block ahead;
    private boolean hasEnded;
    private boolean isLastShownTwice;
    private long itemsRead;
    private int sizeBefore;
    private int numberAbove;

    /** Why the first board is wrong if it is the only one: the number above it is not its size. */
    private @Nullable Item miscounted;

    public Splitter(Reader text, Settings given, Set<String> notations) {
        wantsPuzzles = given.wantsPuzzle();
        blocks = new Blocks(new Lines(text), wantsPuzzles);
        skipped = new Skipped(given, notations);
    }

    /** Null after the last. A text with no board has one item, a refusal. */
    public @Nullable Item next() {
        while (ready.size() < 2 && !hasEnded) {
            Block block = null;
            try {
                block = ahead != null ? ahead : blocks.next(skipped.settings());
                ahead = null;
                if (block == null) {
                    end();
                } else {
                    read(block);
                }
            } catch (BadInputException | NotEnoughMemoryException unusable) {
                refuse(block == null ? 1 : block.line(), unusable, true);
            }
        }
        return ready.poll();
    }

    private void read(Block block) {
        if (block instanceof Block.Prose prose) {
            BadInputException verdict = skipped.hear(prose.line(), prose.text());
            if (verdict != null && prose.needsNote() && prose.text().startsWith("s ")) {
                refuse(prose.line(), verdict, false);
            } else if (prose.needsNote()) {
                skip(prose.line(), prose.text());
            }
        } else if (block instanceof Block.Setting setting) {
            if (!skipped.obey(setting.line(), setting.text())) {
                skip(setting.line(), setting.text());
            }
        } else if (block instanceof Block.Fault fault) {
            refuse(fault.line(), fault.refusal(), fault.endsTheText());
        } else {
            readData(block);
        }
    }

    private void readData(Block block) {
        do {
            ahead = blocks.next(skipped.settings());
        } while (ahead instanceof Block.Prose prose && !prose.needsNote());
        if (block instanceof Table table && standsAbove(table, ahead)) {
            numberAbove = table.rows().get(table.rows().size() - 1).numbers().get(0);
            return;
        }
        Context context = new Context(skipped.settings(), skipped.title(), numberAbove, sizeBefore, ahead == null);
        List<Item> items;
        try {
            items = Choice.among(Forms.read(block, context), context);
        } catch (BadInputException refusal) {
            items = List.of(Item.refused(block.line(), refusal));
        }
        if (!items.isEmpty()
                && (items.size() > 1 || items.get(0).size() != 1 || mayBeOfSizeOne(block, items.get(0), context))) {
            boolean isAnyRead = items.stream().anyMatch(item -> item.found() != null);
            items.subList(0, isAnyRead ? items.size() : 1).forEach(this::add);
        } else if (!(block instanceof Table table)) {
            skip(block.line(), context.settings().mayGuess() ? "names with values" : "a board in another notation");
        } else if (!table.rows().stream()
                .allMatch(row -> row.sort() == Sort.BLANK || row.text().strip().startsWith("#"))) {
            skip(block.line(), table.first().text());
        }
        numberAbove = 0;
    }

    /** Whether a table is a few numbers on lines of their own, which give the size or the count of what is below. */
    private static boolean standsAbove(Table table, @Nullable Block below) {
        List<Row> rows = table.rows();
        if (rows.size() > 3
                || !rows.stream()
                        .allMatch(row -> row.numbers().size() == 1
                                && row.sort() == Sort.NUMBERS
                                && !row.isBracketed()
                                && !Words.areIn(row.label()))
                || !(below instanceof Table || below instanceof Names)) {
            return false;
        }
        String last = rows.get(rows.size() - 1).filled().get(0);
        int width = below instanceof Table next ? next.first().split().cells().size() : 0;
        boolean isTooShortForDigits =
                last.length() < 4 && (rows.size() == 1 || table.numbers().least() > 0);
        boolean isNoBoard = rows.size() == 1
                && width != last.length()
                && !last.startsWith("0")
                && (last.contains("0") || Cells.number(last) == width);
        return isTooShortForDigits || isNoBoard;
    }

    /** A lone 0, 1 or Q turns up in many texts, so it is a board only if nothing else is there, or if we wrote it. */
    private boolean mayBeOfSizeOne(Block block, Item item, Context context) {
        return !(block instanceof Table)
                || context.isAllThereIs()
                || context.settings().size() == 1
                || sizeBefore == 1
                || Objects.requireNonNull(item.found()).stars() == Found.Stars.OUR_OWN;
    }

    private void skip(long line, String text) {
        skipped.skip(line, text, itemsRead == 0);
        numberAbove = 0;
    }

    private void add(Item item) {
        Found found = item.found();
        int size = skipped.settings().size();
        if (found == null) {
            refuse(item.line(), Objects.requireNonNull(item.refusal()), false);
            return;
        } else if (size > 0 && found.size() != size) {
            String fault = "found size " + found.size() + ", but n was given as " + size;
            refuse(item.line(), Faults.at(Cause.SIZE, item.line(), fault), false);
            return;
        } else if (hasEnded) {
            return;
        } else if (itemsRead == 0
                && numberAbove > 1
                && numberAbove != found.size()
                && numberAbove != found.queens().size()) {
            String fault = "the board has size " + found.size() + ", but the number above it is " + numberAbove;
            miscounted =
                    Item.refused(item.line(), Faults.at(Cause.SIZE, item.line(), fault + "; expected that to be n"));
        }
        sizeBefore = found.size();
        Item last = ready.peekLast();
        Found shown = last == null || isLastShownTwice ? null : last.found();
        isLastShownTwice = last != null && shown != null && isShownTwice(shown, found);
        if (last != null && shown != null && isLastShownTwice) {
            ready.removeLast();
            String fault = "this list and the grid above it are different boards; keep one of them";
            ready.add(
                    shown.shown().equals(found.shown())
                            ? last.with(shown.turned(found.byColumns()))
                            : Item.refused(item.line(), Faults.at(item.line(), fault)));
        } else {
            itemsRead++;
            ready.add(item.with(found.noting(skipped.takeNotes())));
        }
    }

    /** Programs print a board as a grid and as a list. In our own output, an edit to just one must not pass unseen. */
    private static boolean isShownTwice(Found first, Found second) {
        return first.notation().equals("grid") != second.notation().equals("grid")
                && first.size() == second.size()
                && ((first.stars() == Found.Stars.OUR_OWN && second.notation().equals("list"))
                        || first.shown().equals(second.shown()));
    }

    /** A piece of a puzzle passes for a puzzle, so the one before a fault is not taken. */
    private void refuse(long line, RuntimeException refusal, boolean endsTheText) {
        if (wantsPuzzles && !hasEnded) {
            ready.pollLast();
        }
        if (!hasEnded) {
            ready.add(Item.refused(line, refusal));
        }
        itemsRead++;
        numberAbove = 0;
        hasEnded |= endsTheText || wantsPuzzles;
    }

    private void end() {
        hasEnded = true;
        Item last = ready.pollLast();
        if (last == null) {
            ready.add(Item.refused(1, skipped.whyNoBoard()));
        } else {
            Found found = last.found();
            ready.add(
                    miscounted != null && itemsRead == 1
                            ? miscounted
                            : found == null ? last : last.with(found.noting(skipped.takeNotes())));
        }
    }
}
