package nqueens.internal.threads;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators.AbstractSpliterator;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Maps a stream on several threads, and gives each result as soon as all before it are there. */
public final class InOrder {
    /** How many items the threads may finish while an earlier, slow one is still running. */
    private static final int MOST_AHEAD = 256;

    private InOrder() {}

    /**
     * Closing the stream interrupts the work. If the reading thread is interrupted, it gets a CancellationException.
     *
     * @param bytes the most heap that an item's work may need; items wait if they do not fit together
     */
    public static <T, R> Stream<R> map(Stream<T> inputs, int threads, ToLongFunction<T> bytes, Function<T, R> work) {
        Heap heap = new Heap();
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                threads, threads, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Workers::newThread);
        pool.allowCoreThreadTimeOut(true);
        Iterator<T> rest = inputs.iterator();
        Deque<Future<R>> pending = new ArrayDeque<>();
        Spliterator<R> results = new AbstractSpliterator<>(Long.MAX_VALUE, Spliterator.ORDERED) {
            @Override
            public boolean tryAdvance(Consumer<? super R> action) {
                while (pending.size() < threads + MOST_AHEAD
                        && (pending.isEmpty() || !pending.getFirst().isDone())
                        && rest.hasNext()) {
                    T input = rest.next();
                    pending.add(
                            pool.submit(() -> heap.whenThereIsRoom(bytes.applyAsLong(input), () -> work.apply(input))));
                }
                if (pending.isEmpty()) {
                    return false;
                }
                boolean failed = true;
                try {
                    action.accept(Workers.resultOf(pending.remove()));
                    failed = false;
                } finally {
                    if (failed) {
                        pool.shutdownNow();
                    }
                }
                return true;
            }
        };
        return StreamSupport.stream(results, false).onClose(pool::shutdownNow).onClose(inputs::close);
    }
}
