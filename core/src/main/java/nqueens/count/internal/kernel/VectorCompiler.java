package nqueens.count.internal.kernel;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/**
 * Whether this JVM compiles the Vector API to vector instructions. One that does not runs it as ordinary objects, far
 * slower than the scalar kernel. HotSpot's C2 compiles it, and Graal does from JDK 25; OpenJ9 does not.
 */
public final class VectorCompiler {
    public static final boolean IS_PRESENT = isPresent();

    private static final int FIRST_GRAAL_WITH_VECTORS = 25;

    private VectorCompiler() {}

    private static boolean isPresent() {
        boolean isHotSpot = System.getProperty("java.vm.name", "").endsWith("Server VM");
        if (!isHotSpot || ModuleLayer.boot().findModule("jdk.management").isEmpty()) {
            return isHotSpot;
        }
        boolean stopsAtC1 = is("TieredCompilation", "true") && !is("TieredStopAtLevel", "4");
        boolean isOldGraal = is("UseJVMCICompiler", "true") && Runtime.version().feature() < FIRST_GRAAL_WITH_VECTORS;
        return !(is("EnableVectorSupport", "false") || is("UseCompiler", "false") || stopsAtC1 || isOldGraal);
    }

    private static boolean is(String flag, String value) {
        try {
            return ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                    .getVMOption(flag)
                    .getValue()
                    .equals(value);
        } catch (IllegalArgumentException hidden) {
            return false; // an experimental flag is hidden unless it was unlocked, to be set
        }
    }
}
