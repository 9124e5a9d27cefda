package nqueens.pictures.internal.canvas;

import java.util.ArrayList;
import java.util.List;

/** Maps whole numbers from {@code low} to {@code high} onto a length, with ticks at round ones. */
public record Axis(long low, long high, double length) {
    public Axis {
        high = Math.max(high, low + 1);
    }

    public double at(double value) {
        return (value - low) / (high - low) * length;
    }

    /** Multiples of 1, 2 or 5 times a power of ten, at least {@code gap} apart. */
    public List<Long> ticks(double gap) {
        long stride = 1;
        for (int i = 0; at((double) low + stride) < gap; i++) {
            stride = i % 3 == 1 ? stride / 2 * 5 : stride * 2;
        }
        List<Long> ticks = new ArrayList<>();
        for (long tick = (low + stride - 1) / stride * stride; tick <= high; tick += stride) {
            ticks.add(tick);
        }
        return ticks;
    }
}
