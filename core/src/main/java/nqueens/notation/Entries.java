package nqueens.notation;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterators.AbstractSpliterator;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import nqueens.BadInputException;
import nqueens.internal.files.FileErrors;
import nqueens.notation.internal.choice.Splitter;
import nqueens.notation.internal.forms.Found;
import nqueens.notation.internal.forms.Item;
import nqueens.notation.internal.lines.Settings;
import nqueens.notation.internal.lines.Settings.Name;
import org.jspecify.annotations.Nullable;

/**
 * The entries of some texts, read as they are asked for, with one text open at a time. A stream's own {@code flatMap}
 * would not do: asked for one entry through an iterator, it reads all those of a text.
 */
final class Entries extends AbstractSpliterator<Entry> {
    private static final Set<String> NOTATIONS =
            Stream.of(Notation.values()).map(Notation::toString).collect(Collectors.toSet());

    private final Iterator<Source> sources;
    private final Settings settings;
    private @Nullable Reader open;
    private @Nullable Splitter splitter;
    private String name = "";
    private long index;

    interface Opener {
        Reader open() throws IOException;
    }

    /** A text, which is closed after reading if {@code isOurs}. */
    record Source(String name, boolean isOurs, Opener opener) {}

    private Entries(Iterator<Source> sources, Settings settings) {
        super(Long.MAX_VALUE, ORDERED | NONNULL);
        this.sources = sources;
        this.settings = settings;
    }

    static Stream<Entry> of(List<Source> sources, Settings settings) {
        Entries entries = new Entries(sources.iterator(), settings);
        return StreamSupport.stream(entries, false).onClose(entries::close);
    }

    @Override
    public boolean tryAdvance(Consumer<? super Entry> action) {
        Entry entry = null;
        while (entry == null && (splitter != null || sources.hasNext())) {
            try {
                entry = next(splitter != null ? splitter : open(sources.next()));
            } catch (IOException failure) {
                entry = unreadable(failure);
            } catch (UncheckedIOException failure) {
                entry = unreadable(Objects.requireNonNull(failure.getCause()));
            }
        }
        if (entry != null) {
            action.accept(entry);
        }
        return entry != null;
    }

    private Splitter open(Source source) throws IOException {
        name = source.name;
        index = 0;
        Reader reader = source.opener.open();
        open = source.isOurs ? reader : null;
        splitter = new Splitter(reader, settings, NOTATIONS);
        return splitter;
    }

    private @Nullable Entry next(Splitter items) {
        Item item = items.next();
        if (item == null) {
            close();
            return null;
        }
        Found found = item.found();
        if (found == null) {
            return new Entry(name, ++index, item.line(), null, item.refusal());
        }
        Reading reading = new Reading(
                settings.has(Name.BY) ? found.turned(settings.text(Name.BY).equals("columns")) : found);
        int diagonals = settings.number(Name.DIAGONALS, 0);
        if (diagonals > 0
                && reading.puzzle().excludedRising().length + reading.puzzle().excludedFalling().length == 0) {
            return new Entry(
                    name,
                    ++index,
                    item.line(),
                    null,
                    BadInputException.ofSetting("diagonals", "is " + diagonals + ", but the puzzle lists none"));
        }
        return new Entry(name, ++index, item.line(), reading, null);
    }

    private Entry unreadable(IOException failure) {
        close();
        BadInputException refusal = new BadInputException("cannot read it: " + FileErrors.reason(failure));
        refusal.initCause(failure);
        return new Entry(name, ++index, 1, null, refusal);
    }

    private void close() {
        splitter = null;
        try {
            if (open != null) {
                open.close();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
