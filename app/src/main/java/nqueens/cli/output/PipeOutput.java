package nqueens.cli.output;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/**
 * An output whose reader may leave, as {@code head} does. That is no failure and changes no answer, so what follows is
 * dropped. Every other failure is thrown.
 */
final class PipeOutput extends OutputStream {
    private final OutputStream out;
    private final Runnable onDroppedWrite;
    private boolean readerLeft;

    PipeOutput(OutputStream out, Runnable onDroppedWrite) {
        this.out = out;
        this.onDroppedWrite = onDroppedWrite;
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        try {
            if (!readerLeft) {
                out.write(bytes, from, length);
                return;
            }
        } catch (IOException failure) {
            if (!(out instanceof FileOutputStream file && isClosedPipe(file.getChannel()))) {
                throw failure;
            }
            readerLeft = true;
        }
        onDroppedWrite.run();
    }

    /**
     * Java gives no error number, so this asks the file itself. Only a pipe, a socket or a terminal cannot seek; and if
     * one of those is only full, a write through its channel returns 0 and does not fail.
     */
    private static boolean isClosedPipe(FileChannel channel) {
        try {
            channel.position(channel.position());
            return false;
        } catch (IOException cannotSeek) {
            try {
                channel.write(ByteBuffer.wrap(new byte[] {'\n'}));
                return false;
            } catch (IOException closed) {
                return true;
            }
        }
    }
}
