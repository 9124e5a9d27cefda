package nqueens.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** How a checkpoint of any version is told from other files. It may hold weeks of work, so nothing overwrites one. */
public final class CheckpointMark {
    /** The first word of every checkpoint. */
    public static final String WORD = "queens-checkpoint";

    private static final int BYTES_SEARCHED = 4096;

    private CheckpointMark() {}

    /** True of a damaged checkpoint too, which can still be mended by hand. */
    static boolean isOn(Path file) throws IOException {
        return Files.isRegularFile(file)
                && LockedFile.read(file, bytes -> new String(bytes.readNBytes(BYTES_SEARCHED), ISO_8859_1))
                        .contains(WORD + " ");
    }
}
