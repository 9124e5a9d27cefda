package nqueens.jvm;

/**
 * Loads the Vector API into a running JVM. The flag {@code --add-modules} would print a warning and slow every
 * command's start, so this uses an internal call that the jar's manifest opens. If that fails, counts run on the scalar
 * kernel and say so.
 */
public final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";
    /** The kernels' tests run with the Vector API's bounds checks on; without them a count is faster. */
    private static final String BOUNDS_CHECKS = NAME + ".VECTOR_ACCESS_OOB_CHECK";

    private VectorModule() {}

    public static void load() {
        if (ModuleLayer.boot().findModule(NAME).isPresent()) {
            return;
        }
        System.getProperties().putIfAbsent(BOUNDS_CHECKS, "0");
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, NAME);
        } catch (ReflectiveOperationException | RuntimeException unavailable) {
            // Kernel.best() then finds no module.
        }
    }
}
