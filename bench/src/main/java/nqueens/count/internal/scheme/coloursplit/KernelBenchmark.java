package nqueens.count.internal.scheme.coloursplit;

import java.util.Locale;
import java.util.concurrent.TimeUnit;
import nqueens.count.Kernel;
import nqueens.count.internal.kernel.ScalarLoops;
import nqueens.count.internal.kernel.VectorLoops;
import nqueens.count.internal.sweep.Sweeper;
import nqueens.count.internal.terms.TermClass;
import org.jspecify.annotations.NullMarked;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One (Re, Ro) of n = 22 on each kernel. It sits in the counter's package to reach its classes. */
@NullMarked
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgsPrepend = {"--add-modules=jdk.incubator.vector", "-Djdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK=0"})
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@SuppressWarnings("NullAway.Init") // JMH calls prepare
public class KernelBenchmark {
    @Param({"popcount", "adder", "scalar"})
    public String kernel;

    /** Black queens on even rows: 6 is the balanced class, and 7 a lopsided one. */
    @Param({"6", "7"})
    public int queens;

    private TermClass terms;
    private Join join;
    private Colours.EvenRows even;
    private Colours.OddRows odd;

    @Setup
    public void prepare() {
        Kernel chosen = Kernel.valueOf(kernel.toUpperCase(Locale.ROOT));
        if (!chosen.isAvailable()) {
            throw new IllegalStateException("this JDK cannot run the " + chosen + " kernel");
        }
        terms = TermClass.of(22)[queens - 6];
        join = new Join(new Sweeper(
                chosen == Kernel.SCALAR ? new ScalarLoops() : VectorLoops.create(chosen == Kernel.POPCOUNT)));
        Colours colours = new Colours(terms);
        int re = terms.evenRowSets[terms.evenRowSets.length / 4];
        even = colours.evenRows(re, join.lanes());
        odd = colours.oddRows(terms.oddSets[terms.oddSets.length / 4], re, join);
    }

    @Benchmark
    public long share() {
        return join.share(terms, even, odd);
    }
}
