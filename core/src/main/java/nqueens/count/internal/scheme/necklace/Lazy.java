package nqueens.count.internal.scheme.necklace;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that the first thread to ask for it makes, while any others wait. */
final class Lazy<T> {
    private @Nullable Supplier<T> maker;
    private @Nullable T value;

    Lazy(Supplier<T> maker) {
        this.maker = maker;
    }

    synchronized T get() {
        if (maker != null) {
            value = maker.get();
            maker = null; // frees what the value was made from
        }
        return Objects.requireNonNull(value);
    }
}
