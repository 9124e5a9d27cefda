package nqueens.notation;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Arrays;

/** Tells a file's encoding from its first bytes. Other one-byte encodings differ from UTF-8 only in titles. */
final class Encodings {
    private static final int SIGNATURE = 4;

    private Encodings() {}

    static Reader reader(InputStream bytes) throws IOException {
        PushbackInputStream stream = new PushbackInputStream(bytes, SIGNATURE);
        byte[] first = stream.readNBytes(SIGNATURE);
        stream.unread(first);
        return new InputStreamReader(stream, charset(first));
    }

    private static Charset charset(byte[] first) {
        if (first.length < 2) {
            return UTF_8;
        }
        byte[] b = Arrays.copyOf(first, SIGNATURE);
        boolean littleEndian = (b[0] == (byte) 0xff && b[1] == (byte) 0xfe) || (b[0] != 0 && b[1] == 0);
        boolean bigEndian = (b[0] == (byte) 0xfe && b[1] == (byte) 0xff) || b[0] == 0;
        if (first.length == SIGNATURE && littleEndian && b[2] == 0 && b[3] == 0) {
            return Charset.forName("UTF-32LE");
        }
        if (b[0] == 0 && b[1] == 0) {
            return Charset.forName("UTF-32BE");
        }
        return littleEndian ? UTF_16LE : bigEndian ? UTF_16BE : UTF_8;
    }
}
