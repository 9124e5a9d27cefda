package nqueens.count;

import java.util.Locale;
import nqueens.BadInputException;
import nqueens.count.internal.kernel.Loops;
import nqueens.count.internal.kernel.PopcountLoops;
import nqueens.count.internal.kernel.ScalarLoops;
import nqueens.count.internal.kernel.VectorCompiler;
import nqueens.count.internal.kernel.VectorLoops;
import org.jspecify.annotations.Nullable;

/** The inner loops that a count runs on. All give the same sums. */
public enum Kernel {
    /** Vectors with a population count. It needs JDK 19 or newer and the module {@code jdk.incubator.vector}. */
    POPCOUNT,
    /** Vectors with carry-save adders. It needs the module {@code jdk.incubator.vector}. */
    ADDER,
    /** Plain longs. It runs anywhere. */
    SCALAR;

    /** The kernel that is fastest on this JVM and processor, once warm. */
    public static Kernel best() {
        if (!ADDER.isAvailable() || !VectorCompiler.IS_PRESENT) {
            return SCALAR;
        }
        return POPCOUNT.isAvailable() && PopcountLoops.isOneInstruction() ? POPCOUNT : ADDER;
    }

    public boolean isAvailable() {
        return switch (this) {
            case SCALAR -> true;
            case ADDER -> hasVectorModule() && VectorLoops.isWiderThanALong();
            case POPCOUNT -> ADDER.isAvailable() && PopcountLoops.isAvailable();
        };
    }

    static @Nullable Kernel named(@Nullable String name) {
        for (Kernel kernel : values()) {
            if (kernel.toString().equals(name)) {
                return kernel;
            }
        }
        return null;
    }

    /** The fastest here but this one, to check its sums. */
    Kernel another() {
        if (best() != this) {
            return best();
        }
        if (!ADDER.isAvailable()) {
            throw BadInputException.ofSetting(
                    "recheck",
                    "needs a second kernel, and without the module"
                            + " jdk.incubator.vector there is only the scalar one");
        }
        return this == ADDER ? SCALAR : ADDER;
    }

    void requireAvailable() {
        if (!isAvailable()) {
            throw new BadInputException("the " + this + " kernel needs the module jdk.incubator.vector"
                    + (this == POPCOUNT ? " and JDK 19 or newer" : "") + "; here the best is " + best());
        }
    }

    Loops newLoops() {
        return this == SCALAR ? new ScalarLoops() : VectorLoops.create(this == POPCOUNT);
    }

    private static boolean hasVectorModule() {
        try {
            Class.forName("jdk.incubator.vector.VectorSpecies", false, Kernel.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }

    /** The name in flags, JSON and checkpoints. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
