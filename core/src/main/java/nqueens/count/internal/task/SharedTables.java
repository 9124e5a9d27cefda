package nqueens.count.internal.task;

import java.lang.ref.WeakReference;
import java.util.IdentityHashMap;
import java.util.function.Function;

/** The tables that counters share. Each lives only while some counter holds it. Thread-safe. */
public final class SharedTables<K, T> {
    /** A scheme makes each key once. Hashing a record would add 10 ms to the start of a small count. */
    private final IdentityHashMap<K, WeakReference<T>> made = new IdentityHashMap<>();

    public synchronized T take(K key, Function<K, T> maker) {
        WeakReference<T> known = made.get(key);
        T table = known == null ? null : known.get();
        if (table == null) {
            table = maker.apply(key);
            made.put(key, new WeakReference<>(table));
        }
        return table;
    }
}
