package nqueens.count;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** How the machine that runs a task picks its kernel: the one wanted, or the best but the one avoided. */
record KernelChoice(@Nullable Kernel wanted, @Nullable Kernel avoided) implements Serializable {
    Kernel here() {
        if (wanted != null) {
            wanted.requireAvailable();
            return wanted;
        }
        return avoided == null ? Kernel.best() : avoided.another();
    }
}
