package nqueens.pictures.internal.canvas;

import com.github.weisj.jsvg.renderer.output.Output;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Objects;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import nqueens.internal.threads.Workers;

/**
 * A large PNG takes seconds to parse, paint and compress, in libraries that ignore interrupts. These are what those
 * libraries read from and write to, and they stop the work with a {@link java.util.concurrent.CancellationException}.
 */
public final class Interruptible {
    private Interruptible() {}

    static InputStream input(byte[] bytes) {
        return new FilterInputStream(new ByteArrayInputStream(bytes)) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                Workers.stopIfAsked();
                return super.read(buffer, offset, length);
            }
        };
    }

    public static Output canvas(Output canvas) {
        return (Output) Proxy.newProxyInstance(
                Output.class.getClassLoader(), new Class<?>[] {Output.class}, (proxy, method, arguments) -> {
                    Workers.stopIfAsked();
                    try {
                        Object result = method.invoke(canvas, arguments);
                        return result instanceof Output child ? canvas(child) : result;
                    } catch (InvocationTargetException failure) {
                        throw Objects.requireNonNull(failure.getCause());
                    }
                });
    }

    public static ImageOutputStream output(OutputStream out) {
        return new MemoryCacheImageOutputStream(out) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                Workers.stopIfAsked();
                super.write(bytes, offset, length);
            }
        };
    }
}
